import { vi } from "vitest";

/** Makes a request as `person`, with the few things that tests do to one. */
export async function openRequest(person, body, companyPath = "/companies/current") {
  const created = await person.post(`${companyPath}/change-requests`, body);
  const path = `/change-requests/${created.id}`;
  const issuePath = `/issues/${created.issueId}`;
  const read = () => person.get(path);

  const until = (holds) =>
    vi.waitUntil(
      async () => {
        const request = await read();
        return holds(request) && request;
      },
      // A clarifier that is killed just after it has claimed a wake gets it again when the minute's lease is over.
      { timeout: 120_000 },
    );

  return {
    ...created,
    path,
    read,
    until,
    /** Waits for these questions to be the open ones, each on a card. */
    asked: (...ids) =>
      until(
        ({ openQuestions }) =>
          String(openQuestions.map(({ id, interactionId }) => interactionId && id)) === String(ids),
      ),
    drafted: () => until(({ status }) => status === "awaiting_confirmation"),
    say: (text) => person.post(`${issuePath}/comments`, { body: text }),
    /** Answers in free text, on the card of the first open question. */
    async answer(texts) {
      const [{ interactionId }] = (await read()).openQuestions;
      const answers = Object.entries(texts).map(([questionId, otherText]) => ({ questionId, otherText }));
      return person.post(`${issuePath}/interactions/${interactionId}/respond`, { answers });
    },
  };
}
