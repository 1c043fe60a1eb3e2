import { CHANGE_REQUEST_FORMAT, type ConfirmChangeRequest, requestConfirmation } from "@askthread/shared";
import { answer } from "../cards/answer.ts";
import { askCard } from "../cards/ask.ts";
import { decisionFaults, unmetToConfirm, versionFaults } from "./gate.ts";
import { audit, type RequestThread, refuse, requirePersonTo, updateRow } from "./request-thread.ts";
import { cancelSettledCards } from "./settle-questions.ts";
import { WORDS } from "./words.ts";

/** Asks a governed card about the latest revision and accepts it, in the person's name. */
export async function confirmRequest(thread: RequestThread, seen: ConfirmChangeRequest): Promise<void> {
  requirePersonTo(thread, "confirm");
  const { request } = thread;
  const { version, revisionId, row } = request;
  const unmet = [
    ...versionFaults(request, seen.version),
    ...decisionFaults(request, seen.decisionsTag),
    ...unmetToConfirm(request),
  ];
  if (unmet.length > 0) throw refuse(thread, "confirm", unmet);
  if (request.confirmation) return;

  // Left pending, such a card could change an answer after the person has confirmed it.
  await cancelSettledCards(thread);
  const payload = requestConfirmation.payload.parse({
    version: 1,
    prompt: WORDS[row.locale].confirm(version),
    target: { type: "issue_document", key: CHANGE_REQUEST_FORMAT, revisionId, revisionNumber: version },
  });
  const card = await askCard(
    thread,
    { kind: requestConfirmation.name, payload, resolverPolicy: "human_only", continuationPolicy: "none" },
    { governed: true },
  );
  await answer(thread, card.id, "accept", {});
  await updateRow(thread, { confirmationCardId: card.id });
  audit(thread, { action: "change_request.confirmed", details: { version, interactionId: card.id } });
}
