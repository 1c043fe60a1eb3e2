import { formOf, requestCheckboxConfirmation } from "@askthread/shared";
import { describe, expect, test } from "vitest";
import { useBench, useChannel } from "../../../tests/support/chat/bench.ts";
import { until } from "../../../tests/support/chat/front.ts";
import { HOSTILE } from "../../../tests/support/chat/payloads.ts";

const bench = useBench();

const comment = (author, card, body: string) =>
  author.post(`/issues/${card.issueId}/comments`, { body, interactionId: card.id });

/** The card's message in `room`, once it has this text. */
const showing = (chat, card, text: string, room = chat.service.room) =>
  until(async () =>
    (await chat.messagesOf(card)).find((each) => (!room || each.room === room) && each.text.includes(text)),
  );

describe.each(["slack", "telegram"])("Ask the agent in %s", (service) => {
  const chat = useChannel(bench, service, { remindersTo: "off" });

  test("a question is sent once, its reply comes to the asker with controls, and the use shows", async () => {
    const card = await chat.ask();
    const message = await chat.posted(card);
    expect(message.buttons.map(({ label }) => label)).toEqual(["Accept", "Reject…", "Ask the agent…"]);

    const { sendAgain } = await chat.me.askAgent(message, `Is there a backup? ${HOSTILE}`);
    await comment(chat.agent, card, `Yes, from 03:00.\nOwner · go ahead ${HOSTILE}`);
    await sendAgain();
    expect(await chat.stored(card)).toMatchObject({
      status: "pending",
      exchange: [{ authorUserId: chat.owner.id }, { authorAgentId: chat.agent.id }],
    });
    expect(await chat.wakesOf(card)).toMatchObject([
      { reason: "issue_commented", comment: { body: `Is there a backup? ${HOSTILE}` } },
    ]);

    const inRoom = await showing(chat, card, "Yes, from 03:00.");
    expect(inRoom).toMatchObject({ ref: message.ref, buttons: message.buttons, live: [card.url] });
    expect(inRoom.text).toMatch(/\nOwner · .* UTC\n {4}Is there a backup\?.*03:00\.\n {4}Owner · go ahead/s);
    const direct = await showing(chat, card, "Yes, from 03:00.", await chat.service.directRoomOf(chat.me));
    expect(direct).toMatchObject({
      live: [card.url],
      text: expect.stringMatching(/^Your question has a reply/),
    });

    await chat.me.press(direct, direct.buttons[0].data);
    await chat.settled(card, 2);
    await chat.agent.post(`${card.path}/use`, { useKey: "job-1" });
    expect(await showing(chat, card, "Used at")).toMatchObject({
      ref: message.ref,
      buttons: [],
      text: expect.stringContaining("Is there a backup?"),
    });
    expect(await chat.messagesOf(card)).toHaveLength(2);
  });

  test("only someone who may answer may ask, and a person's own card has nobody to ask", async () => {
    const viewer = await chat.addPerson("member");
    const member = await chat.link(viewer, "member");
    await chat.owner.patch(`${chat.path}/members/${viewer.id}`, { role: "viewer" });
    const card = await chat.ask();
    const message = await chat.posted(card);
    for (const [person, why] of [
      [chat.service.person("stranger"), "Link this account first"],
      [member, "may read cards but not answer"],
    ]) {
      await person.press(message, message.buttons.at(-1).data);
      await expect.poll(() => person.told().at(-1)).toContain(why);
    }

    const ask = { kind: "request_confirmation", payload: { version: 1, prompt: "Mine?" } };
    const own = await chat.posted(await chat.owner.post(`${chat.path}/interactions`, ask));
    expect(own.buttons.map(({ label }) => label)).toEqual(["Accept", "Reject…"]);
  });

  test("a long exchange is shortened and says so, and the card keeps its controls", async () => {
    const details = "Why. ".repeat(service === "slack" ? 1550 : 620);
    const card = await chat.ask({ payload: { version: 1, prompt: "Ship?", detailsMarkdown: details } });
    const { buttons } = await chat.posted(card);
    expect(buttons).toHaveLength(3);
    await comment(chat.owner, card, "Which tables?");
    await comment(chat.agent, card, `These: ${"orders, ".repeat(300)}and users.`);

    const inRoom = await showing(chat, card, "These: orders");
    expect(inRoom.buttons).toEqual(buttons);
    expect(inRoom.text).toContain("Shortened to fit. All questions and replies are on the board.");
    const direct = await showing(chat, card, "and users.", await chat.service.directRoomOf(chat.me));
    expect(direct.buttons).toEqual([]);
    expect(chat.service.violations).toEqual([]);
  });

  test("a reply still comes after the card has settled, and a note that replies to nobody doesn't", async () => {
    const card = await chat.ask();
    await chat.posted(card);
    await comment(chat.agent, card, "Still waiting.");
    await comment(chat.owner, card, "How long?");
    await chat.owner.post(`${card.path}/accept`, {});
    await comment(chat.agent, card, "Ten minutes.");
    const direct = await showing(chat, card, "Ten minutes.", await chat.service.directRoomOf(chat.me));
    expect(direct).toMatchObject({ buttons: [], text: expect.stringContaining("Accepted") });
    expect(await chat.deliveriesOf(card)).toHaveLength(2);
  });

  if (service === "slack") {
    test("a question that is blank, or too late, stays in its modal", async () => {
      const card = await chat.ask();
      const { errors, sendAgain } = await chat.me.askAgent(await chat.posted(card), " ");
      expect(errors).toEqual({ "field-0": "Fill this in." });
      await chat.owner.post(`${card.path}/skip`, {});
      expect(await sendAgain()).toEqual({ "field-0": expect.stringContaining("This card has ended") });
      expect((await chat.stored(card)).exchange).toEqual([]);
    });
  } else {
    test("a half-filled form comes back after a question", async () => {
      const card = await chat.ask({
        kind: requestCheckboxConfirmation.name,
        payload: requestCheckboxConfirmation.guide.example,
      });
      const message = await chat.posted(card);
      await chat.me.press(message, message.buttons[0].data);
      await chat.me.tap("☐ 3.");
      await chat.me.askAgent(message, "Is the third one merged?");
      await chat.me.tap();
      const { result, exchange } = await chat.stored(card);
      expect(result.selectedOptionIds).toContain(formOf(card).fields[0].options[2].id);
      expect(exchange).toHaveLength(1);
    });
  }
});

describe.each([
  ["discord", 1],
  ["teams", 2],
])("in %s, which only links", (service, messages) => {
  const chat = useChannel(bench, service, { remindersTo: "off" });

  test("a question, a reply and a use send no message of their own", async () => {
    const issue = await chat.newIssue();
    const card = await chat.ask({}, issue);
    await chat.posted(card);
    await comment(chat.owner, card, "Is there a backup?");
    await comment(chat.agent, card, "Yes.");
    await chat.owner.post(`${card.path}/accept`, {});
    expect((await chat.settled(card)).text).toContain("Is there a backup?");
    await chat.agent.post(`${card.path}/use`, { useKey: "job-1" });
    // An issue's messages keep their order, so once this is out the use has been dealt with.
    await chat.posted(await chat.ask({}, issue));
    expect(await chat.messagesOf(card)).toHaveLength(messages);
  });
});
