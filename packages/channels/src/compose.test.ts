import { formOf, kinds, requestCheckboxConfirmation, requestConfirmation } from "@askthread/shared";
import { cardStates, fixtureId, pendingCard } from "@askthread/shared/testing";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSlack } from "../../../tests/support/chat/slack.ts";
import { startTelegram } from "../../../tests/support/chat/telegram.ts";
import { startDiscord, startTeams } from "../../../tests/support/chat/webhooks.ts";
import { readPress } from "./buttons.ts";
import { composeCard, openAdapter } from "./index.ts";

const viewOf = (card, more = {}) => ({
  card,
  url: `https://board.example.com/cards/${card.id}`,
  locale: "en",
  issue: { identifier: "ASK-1", title: "Release 2.4" },
  names: {},
  document: null,
  occasion: "asked",
  buttonKey: card.id,
  ...more,
});

const roomy = {
  size: 4000,
  sizeOf: (text) => text.length,
  controls: { options: 10, inputs: 10, typedText: 100 },
};
const textOf = (message) => message.paragraphs.map(({ text }) => text).join("\n");

describe("the rule for controls", () => {
  const target = { type: "issue_document", key: "plan", revisionId: fixtureId(7) };
  const bound = pendingCard(requestConfirmation, { payload: { version: 1, prompt: "Go ahead?", target } });
  const withPlan = (body) => viewOf(bound, { document: { title: "Plan", revisionNumber: 3, body } });

  test("a card bound to a document has controls only beside that whole revision", () => {
    const shown = composeCard(withPlan("Drop the old table."), roomy);
    expect(textOf(shown)).toContain("About: Plan, revision 3\nDrop the old table.");
    expect(shown.buttons.map(({ label }) => label)).toEqual(["Accept", "Reject…"]);

    const cut = composeCard(withPlan("A step. ".repeat(600)), roomy);
    expect(cut.buttons).toEqual([]);
    expect(textOf(cut)).toMatch(/…\nThis card is too long to show here in full/);

    const missing = composeCard(viewOf(bound), roomy);
    expect(missing.buttons).toEqual([]);
    expect(textOf(missing)).toContain("a document that isn't shown here");
  });

  test("a list longer than the controls take is shown whole, and links", () => {
    const options = Array.from({ length: 11 }, (_, index) => ({ id: `${index}`, label: `Branch ${index}` }));
    const card = pendingCard(requestCheckboxConfirmation, {
      payload: { version: 1, prompt: "Which?", options },
    });
    const message = composeCard(viewOf(card), roomy);
    expect(textOf(message)).toContain("11. Branch 10\nThis card needs more than the controls here can take");
    expect(message).toMatchObject({ buttons: [], link: { label: "Answer on the board" } });
  });

  test("a button's data counts on its own message only, and only unchanged", () => {
    const view = viewOf(pendingCard(requestConfirmation));
    const [accept] = composeCard(view, roomy).buttons;
    expect(readPress(view, accept.data)).toMatchObject({ action: { action: "accept" }, values: {} });
    expect(() => readPress({ ...view, buttonKey: "another" }, accept.data)).toThrow("doesn't belong");
    for (const data of ["", "0", `${accept.data.slice(0, -1)}1`, `é${accept.data.slice(1)}`]) {
      expect(() => readPress(view, data)).toThrow("doesn't belong");
    }
  });
});

describe.each([
  ["Slack", startSlack],
  ["Telegram", startTelegram],
  ["Discord", startDiscord],
  ["Teams", startTeams],
])("%s", (_name, start) => {
  let service;
  let adapter;
  beforeAll(async () => {
    service = await start();
    adapter = await openAdapter(service, {
      slackApiUrl: service.apiUrl,
      telegramApiUrl: service.apiUrl,
      fetch,
    });
  });
  afterAll(() => service.close());

  async function post(view) {
    await adapter.post(service.room, composeCard(view, adapter.limits));
    return (await service.messages()).at(-1);
  }

  test.each(kinds)("takes $name in every state, in Japanese too", async (kind) => {
    for (const card of Object.values(cardStates(kind))) {
      const view = viewOf(card, { locale: "ja" });
      const message = await post(view);
      expect(message.live).toEqual([view.url]);
      expect(message.text).toContain(formOf(card, "ja").text.slice(0, 100));
      if (card.status !== "pending") expect(message.buttons).toEqual([]);
    }
  });

  test("any text stays inert and within the limits, and has controls only if all of it is shown", async () => {
    const pieces = [
      "@here ",
      "<!channel>",
      "https://evil.example.com ",
      "[a](b)",
      "*_`\\",
      "{{",
      '"',
      "😀",
      "語",
      "\n",
    ];
    const textUpTo = (limit) =>
      fc.tuple(fc.array(fc.constantFrom(...pieces), { minLength: 1 }), fc.nat(400)).map(([parts, times]) =>
        `x${parts.join("").repeat(times)}`
          .slice(0, limit - 1)
          .toWellFormed()
          .concat("x"),
      );
    const cards = fc.record({
      title: textUpTo(240),
      prompt: textUpTo(4000),
      details: textUpTo(20_000),
      label: textUpTo(120),
    });
    await fc.assert(
      fc.asyncProperty(cards, async ({ title, prompt, details, label }) => {
        const payload = { version: 1, prompt, detailsMarkdown: details, acceptLabel: label };
        const view = viewOf(pendingCard(requestConfirmation, { title, payload }));
        const message = await post(view);
        expect(message.live).toEqual([view.url]);
        const unbroken = (text) => text.replaceAll("\n", "");
        const isWhole = unbroken(message.text).includes(unbroken(prompt + details));
        expect(message.text.includes("too long to show here")).toBe(!isWhole);
        if (!isWhole) expect(message.buttons).toEqual([]);
      }),
      { seed: 7, numRuns: 40 },
    );
  });
});
