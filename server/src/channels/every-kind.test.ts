// Every kind in the registry through every channel. Each title names its kind, for `npm run test:kind`.
import { answerFrom, CHANNEL_SERVICES, formOf, kinds } from "@askthread/shared";
import { sampleValues, withoutWhoAndWhen, workedExampleOf } from "@askthread/shared/testing";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { SERVICES, useBench, useChannel } from "../../../tests/support/chat/bench.ts";
import {
  HOSTILE,
  hostileOf,
  missingFrom,
  proseOf,
  smallestOf,
  typedIn,
} from "../../../tests/support/chat/payloads.ts";

const bench = useBench();
const HOUR = 3_600_000;

const SIZES = {
  smallest: smallestOf,
  "example, with mentions, markup and links": hostileOf,
  largest: (kind) => kind.guide.largest(),
};

/** What every channel can take: Telegram has no text beside a pick, and asks only for reasons that are needed. */
function valuesFor(form) {
  const values = sampleValues(form);
  for (const { name, extends: extended, choices } of form.fields) {
    if (extended) delete values[name];
    if (choices && !choices[0].needsReason)
      values[name] = values[name].map(({ id, choice }) => ({ id, choice }));
  }
  return values;
}

function sampleAnswer(card, action = formOf(card).actions.find((each) => !each.boardOnly).action) {
  return { action, entries: valuesFor(formOf(card)) };
}

describe.each(CHANNEL_SERVICES)("through %s", (service) => {
  describe.skipIf(!SERVICES.includes(service))("a card", () => {
    const chat = useChannel(bench, service, { remindersTo: "off" });
    const isNative = service === "slack" || service === "telegram";
    const ask = (kind, more = {}, issue = undefined) =>
      chat.ask({ kind: kind.name, payload: kind.guide.example, ...more }, issue);
    let elsewhere;
    beforeAll(async () => {
      elsewhere = await bench.server.newCompany();
    });
    afterEach(() => expect(chat.service.violations).toEqual([]));

    /** Answers in the chat if the message has controls, else where its link leads. */
    async function answer(card, message, { action, entries }) {
      if (message.buttons.length > 0) await chat.me.answer(message, formOf(card), action, entries);
      else await chat.owner.post(`${card.path}/${action}`, answerFrom(card, action, entries));
    }

    async function expectEnding(kind, card, outcome: string) {
      const final = await chat.settled(card);
      expect(final).toMatchObject({ buttons: [], live: [card.url], text: expect.stringContaining(outcome) });
      if (!final.text.includes("Shortened to fit"))
        expect(missingFrom(final.text, proseOf(kind, card.payload))).toEqual([]);
      const [stored, wakes] = [await chat.stored(card), await chat.wakesOf(card)];
      expect(wakes).toMatchObject([
        { reason: "interaction_resolved", interaction: { result: stored.result } },
      ]);
      expect(await chat.messagesOf(card)).toHaveLength(service === "email" || service === "teams" ? 2 : 1);
      await chat.agent.post(`${card.path}/ack`);
      return { final, stored };
    }

    async function expectAnswer(kind, card, message, given) {
      await answer(card, message, given);
      const ending = await expectEnding(kind, card, " (by Owner)");
      expect(await chat.deliveriesOf(card)).toMatchObject([{ answeredHere: message.buttons.length > 0 }]);
      return ending;
    }

    for (const kind of kinds) {
      test.each(Object.keys(SIZES))(`${kind.name} at its %s is shown, answered and settled`, async (size) => {
        const title = size.startsWith("example") ? HOSTILE : undefined;
        const card = await ask(kind, { title, payload: SIZES[size](kind) });
        const message = await chat.posted(card);
        expect(message.live).toEqual([card.url]);

        const isShortened = message.text.includes("too long to show here in full");
        if (!isShortened) expect(missingFrom(message.text, proseOf(kind, card.payload))).toEqual([]);
        if (isShortened || !isNative) expect(message.buttons).toEqual([]);
        if (message.buttons.length === 0) expect(message.text).toContain("Answer on the board");
        if (size !== "largest") {
          expect(isShortened).toBe(false);
          expect(message.buttons.length > 0).toBe(isNative);
        }
        for (const { label } of formOf(card).actions.filter((action) => action.boardOnly)) {
          expect(message.buttons.map((button) => button.label)).not.toContain(label);
        }
        const given = sampleAnswer(card);
        const { stored } = await expectAnswer(kind, card, message, given);
        if (message.buttons.length === 0) return;

        // Nobody has written down these answers, so the same entries go over HTTP in a company with no channel.
        const twin = await elsewhere.ask({ kind: kind.name, payload: card.payload });
        const body = answerFrom(twin, given.action, given.entries);
        const { result } = await elsewhere.owner.post(`${twin.path}/${given.action}`, body);
        expect(withoutWhoAndWhen(stored.result)).toEqual(withoutWhoAndWhen(result));
      });

      if (kind.answers.reject) {
        test(`${kind.name} is rejected, and the wake and the message have the reason`, async () => {
          const card = await ask(kind);
          const { final, stored } = await expectAnswer(
            kind,
            card,
            await chat.posted(card),
            sampleAnswer(card, "reject"),
          );
          expect(stored).toMatchObject({ status: "rejected", result: { reason: "Some words" } });
          expect(final.text).toContain("Reason: Some words");
        });
      }

      test(`${kind.name} expires at its deadline`, async () => {
        const card = await ask(kind, { expiresAt: bench.server.clock.fromNow(HOUR) });
        expect((await chat.posted(card)).text).toContain("answer by");
        await bench.server.advance(HOUR);
        await expectEnding(kind, card, "Expired: nobody answered in time");
      });

      test(`${kind.name} is superseded by a comment`, async () => {
        const card = await ask(kind, { payload: { ...kind.guide.example, supersedeOnUserComment: true } });
        await chat.posted(card);
        await chat.owner.post(`/issues/${card.issueId}/comments`, { body: "yes" });
        await expectEnding(kind, card, "Superseded by a comment (by Owner)");
      });
    }

    describe("asked before a restart", () => {
      const cards = new Map();
      beforeAll(async () => {
        for (const kind of kinds) cards.set(kind, await ask(kind));
        await bench.server.restart();
      });
      for (const kind of kinds) {
        test(`${kind.name} is answered after it, with the result that its author expects`, async () => {
          const card = cards.get(kind);
          const worked = workedExampleOf(kind);
          const { final, stored } = await expectAnswer(kind, card, await chat.posted(card), worked);
          expect(withoutWhoAndWhen(stored.result)).toEqual(worked.result);
          expect(final.text).toContain(`${worked.summary} (by Owner)`);
          expect(final.text).not.toContain("Shortened");
          expect(missingFrom(final.text, typedIn(worked.body))).toEqual([]);
        });
      }
    });
  });
});
