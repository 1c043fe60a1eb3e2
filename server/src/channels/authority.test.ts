import {
  askUserQuestions,
  formOf,
  requestCheckboxConfirmation,
  requestItemVerdicts,
  suggestTasks,
} from "@askthread/shared";
import { describe, expect, test } from "vitest";
import { useBench, useChannel } from "../../../tests/support/chat/bench.ts";
import { buttonLabelled, until } from "../../../tests/support/chat/front.ts";

const bench = useBench();
const example = (kind) => ({ kind: kind.name, payload: kind.guide.example });
const statusOf = async (chat, card) => (await chat.stored(card)).status;

/** Presses, and returns what that person alone is told. */
async function refusalOf(person, message, data = message.buttons[0].data) {
  const before = person.told().length;
  await person.press(message, data);
  await until(() => person.told().length > before);
  return person.told().at(-1);
}

describe.each(["slack", "telegram"])("in %s", (service) => {
  const chat = useChannel(bench, service, { remindersTo: "off" });
  async function asked(fields = {}, issue = undefined) {
    const card = await chat.ask(fields, issue);
    return { card, message: await chat.posted(card) };
  }

  test("an unlinked, demoted or removed person is told why, and answers nothing", async () => {
    const { card, message } = await asked();
    expect(await refusalOf(chat.service.person("stranger"), message)).toContain("Link this account first");

    const member = await chat.addPerson("member");
    const inChat = await chat.link(member, "member");
    await chat.owner.patch(`${chat.path}/members/${member.id}`, { role: "viewer" });
    expect(await refusalOf(inChat, message)).toContain("may read cards but not answer");
    await chat.owner.delete(`${chat.path}/members/${member.id}`);
    expect(await refusalOf(inChat, message)).toContain("no longer a member");

    expect(await statusOf(chat, card)).toBe("pending");
  });

  test("under not_creator, the person who asked can't answer", async () => {
    const ask = {
      kind: "request_confirmation",
      resolverPolicy: "not_creator",
      payload: { version: 1, prompt: "Mine?" },
    };
    const card = await chat.owner.post(`${chat.path}/interactions`, ask);
    expect(await refusalOf(chat.me, await chat.posted(card))).toContain("someone else must answer");
  });

  test("a link code works once and for ten minutes, and unlinking ends it", async () => {
    const member = await chat.addPerson("member", "Release manager");
    const [inChat, stranger] = [chat.service.person("member"), chat.service.person("stranger")];
    const newCode = async () => (await member.post(`${chat.channel.path}/link`)).command;
    const linkedAs = async () => (await member.get(`${chat.path}/channels`)).channels[0].linkedAs;

    const old = await newCode();
    bench.server.skipTime(11 * 60_000);
    await inChat.command(old);
    expect(await linkedAs()).toBeNull();

    const command = await newCode();
    await inChat.command(command);
    await stranger.command(command);
    expect(inChat.told()).toContain("Linked. Your answers here now count as Release manager's.");
    expect(stranger.told().join()).toContain("wrong, used or expired");
    expect(await linkedAs()).toBe("member");

    await member.delete(`${chat.channel.path}/link`);
    expect(await refusalOf(inChat, (await asked()).message)).toContain("Link this account first");
  });

  test("altered data, and another card's button, are refused", async () => {
    const [first, second] = [await asked(), await asked()];
    const reject = buttonLabelled(first.message, "Reject").data;
    for (const data of [second.message.buttons[0].data, `${reject.slice(0, -1)}0`, "0"]) {
      expect(await refusalOf(chat.me, first.message, data)).toContain("doesn't belong to this card");
    }
    expect([await statusOf(chat, first.card), await statusOf(chat, second.card)]).toEqual([
      "pending",
      "pending",
    ]);
  });

  test("a tap on an earlier card answers that card, and leaves the later one pending", async () => {
    const issue = await chat.newIssue();
    const choose = (...labels) => {
      const questions = [
        { id: "q", prompt: "Which?", options: labels.map((label) => ({ id: label, label })) },
      ];
      return asked({ kind: "ask_user_questions", payload: { version: 1, questions } }, issue);
    };
    const [a, b] = [await choose("Keep", "Archive"), await choose("Deploy", "Wait")];
    expect(b.message.threadRef).toBe(a.message.ref);

    await chat.me.press(a.message, a.message.buttons[0].data);
    await chat.settled(a.card);
    expect(await chat.wakesOf(a.card)).toMatchObject([
      { interaction: { result: { answers: [{ optionIds: ["Keep"] }] } } },
    ]);
    expect(await statusOf(chat, b.card)).toBe("pending");
  });

  test("a double tap makes one answer and one wake", async () => {
    const { card, message } = await asked();
    const tap = () => chat.me.press(message, message.buttons[0].data);
    await Promise.all([tap(), tap()]);
    await chat.settled(card);
    expect(await refusalOf(chat.me, message, message.buttons[1].data)).toContain(
      "has ended: Accepted (by Owner)",
    );
    expect(await chat.wakesOf(card)).toHaveLength(1);
  });

  test("a plan is shown with its card, which goes stale when it is revised", async () => {
    const issue = await chat.newIssue();
    const path = `/issues/${issue.id}/documents/plan`;
    const { latestRevisionId: revisionId } = await chat.agent.put(path, { body: "Drop the old table." });
    const target = { type: "issue_document", key: "plan", revisionId };
    const { card, message } = await asked({ payload: { version: 1, prompt: "Go ahead?", target } }, issue);
    expect(message.text).toContain("plan, revision 1\n\nDrop the old table.");

    await chat.agent.put(path, { body: "Drop every table.", baseRevisionId: revisionId });
    expect(await chat.settled(card)).toMatchObject({ buttons: [], text: expect.stringContaining("Stale") });
    expect(await refusalOf(chat.me, message)).toContain("Stale: what it asked about has changed");
  });

  test("a press after the deadline ends the card and approves nothing", async () => {
    const { card, message } = await asked({ expiresAt: bench.server.clock.fromNow(60_000) });
    bench.server.skipTime(60_000);
    expect(await refusalOf(chat.me, message)).toContain("Expired");
    expect(await statusOf(chat, card)).toBe("expired");
  });

  test("a card that needs two approvals shows the first, and names both", async () => {
    const second = await chat.link(await chat.addPerson("member", "Release manager"), "member");
    const { card, message } = await asked({ requiredApprovals: 2 });
    await chat.me.press(message, message.buttons[0].data);
    await expect.poll(async () => (await chat.posted(card)).text).toContain("1 of 2 approvals: Owner");
    await second.press(message, message.buttons[0].data);
    expect((await chat.settled(card)).text).toContain("Accepted (by Owner, Release manager)");
  });

  test("verdicts given on the board show in the message, and only the rest are asked", async () => {
    const { card } = await asked(example(requestItemVerdicts));
    const half = await chat.owner.post(`${card.path}/verdicts`, {
      verdicts: [{ id: "r-1041", verdict: "approve" }],
    });
    await expect.poll(async () => (await chat.posted(card)).text).toContain("torn tent (Approve)");
    const verdicts = [{ id: "r-1057", choice: "reject", reason: "Use staging first" }];
    await chat.me.answer(await chat.posted(card), formOf(half), "verdicts", { verdicts });
    expect((await chat.settled(card)).text).toContain("late kayak: rejected: Use staging first");
  });

  test("fetching a message's link, as a robot or signed in, changes nothing", async () => {
    const { card, message } = await asked();
    for (const method of ["GET", "HEAD"]) {
      await fetch(message.live[0], { method, headers: { "user-agent": "Slackbot-LinkExpanding" } });
      await fetch(message.live[0], { method, headers: { authorization: `Bearer ${chat.owner.key}` } });
    }
    expect(await chat.stored(card)).toMatchObject({ status: "pending", updatedAt: card.updatedAt });
  });
});

describe("a Slack modal", () => {
  const chat = useChannel(bench, "slack");

  test("decides nothing when it is closed, and stays open for a card that has ended", async () => {
    const card = await chat.ask();
    const message = await chat.posted(card);
    const modal = await chat.me.openModal(message, message.buttons[1].data);
    await chat.me.close(modal);
    expect(await statusOf(chat, card)).toBe("pending");

    await chat.agent.post(`${card.path}/withdraw`, {});
    const errors = await chat.me.submit(modal, { "field-0": { value: { value: "No" } } });
    expect(errors).toEqual({ "field-0": expect.stringContaining("Withdrawn (by Agent)") });
  });

  test("says beside the field what is wrong, and refuses an option that the card lacks", async () => {
    const card = await chat.ask(example(suggestTasks));
    const message = await chat.posted(card);
    const modal = await chat.me.openModal(message, message.buttons[0].data);
    const errorFor = async (...picks) => {
      const state = { "field-0": { value: { selected_options: picks.map((value) => ({ value })) } } };
      return (await chat.me.submit(modal, state))["field-0"];
    };
    expect(await errorFor()).toBe("Select at least 1.");
    expect(await errorFor("1")).toContain("needs “Add CSV export to reports");
    expect(await errorFor("0", "7")).toContain("doesn't belong");
    expect(await statusOf(chat, card)).toBe("pending");
  });
});

describe("a Telegram form", () => {
  const chat = useChannel(bench, "telegram");
  async function started(fields, button = 0) {
    const card = await chat.ask(fields);
    const message = await chat.posted(card);
    await chat.me.press(message, message.buttons[button].data);
    return { card, message };
  }
  const ticksOf = (person) =>
    person
      .dialog()
      .buttons.flatMap(({ label }) => label.match(/^[☐☑]/) ?? [])
      .join("");

  test("takes text only as its own person's reply to its own prompt", async () => {
    const member = await chat.link(await chat.addPerson("member"), "member");
    const { card, message } = await started({}, 1);
    await chat.me.say("no");
    await chat.me.reply(message, "no");
    await chat.me.reply(chat.me.dialog(), "no");
    await member.reply(chat.me.prompt(), "no");
    await chat.me.reply(chat.me.prompt(), undefined);
    expect(member.told().at(-1)).toContain("someone else's");
    expect(chat.me.told().join()).toContain("Only text can be an answer");
    expect(await statusOf(chat, card)).toBe("pending");

    await chat.me.reply(chat.me.prompt(), "Use staging first");
    await chat.me.tap("Reject");
    expect(await chat.wakesOf(card)).toMatchObject([
      { interaction: { result: { reason: "Use staging first" } } },
    ]);
    expect([chat.me.dialog(), chat.me.prompt()]).toEqual([undefined, undefined]);
  });

  test("decides nothing when it is cancelled, and its prompt then takes no reply", async () => {
    const { card } = await started({}, 1);
    const prompt = chat.me.prompt();
    await chat.me.tap("Cancel");
    await chat.me.reply(prompt, "no");
    expect(await statusOf(chat, card)).toBe("pending");
  });

  test("keeps each person's ticks apart and through a restart, and goes when the card ends", async () => {
    const member = await chat.link(await chat.addPerson("member"), "member");
    const { card, message } = await started(example(requestCheckboxConfirmation));
    await member.press(message, message.buttons[0].data);
    await member.tap("☐ 2.");
    await chat.me.tap("☐ 3.");
    expect([ticksOf(chat.me), ticksOf(member)]).toEqual(["☑☐☑", "☑☑☐"]);
    expect(await refusalOf(member, chat.me.dialog())).toContain("someone else's");

    await bench.server.restart();
    await chat.me.tap("Confirm");
    await chat.settled(card);
    expect((await chat.stored(card)).result.selectedOptionIds).toEqual(["old-ui", "fix-login"]);
    expect(member.dialog()).toBeUndefined();
  });

  test("keeps a tree whole, and refuses too few", async () => {
    await started(example(suggestTasks));
    await chat.me.tap("☑ 1.");
    expect(ticksOf(chat.me)).toBe("☐☐☐");
    await chat.me.tap("Create tasks");
    expect(chat.me.told().at(-1)).toBe("Select at least 1.");
    await chat.me.tap("☐ 3.");
    expect(ticksOf(chat.me)).toBe("☑☐☑");
    await chat.me.tap("Cancel");
  });

  test("doesn't let a second tap decide the next item, and saves some verdicts before the rest", async () => {
    const { card } = await started(example(requestItemVerdicts));
    const first = chat.me.dialog();
    await chat.me.tap("Approve");
    await chat.me.press(first, first.buttons[0].data);
    await chat.me.tap("Save verdicts…");
    await chat.me.tap("Save verdicts");
    expect(await chat.stored(card)).toMatchObject({
      status: "pending",
      result: { items: [{ id: "r-1041" }] },
    });

    const whole = await started(example(requestItemVerdicts));
    await chat.me.tap("Approve: all remaining");
    await chat.me.tap("Save verdicts");
    expect((await chat.settled(whole.card)).text).toContain("2 approved");
  });

  test("takes a person's own words in place of a pick", async () => {
    const { card } = await started(example(askUserQuestions));
    await chat.me.tap("✎");
    await chat.me.tap("Back");
    await chat.me.tap("✎");
    await chat.me.reply(chat.me.prompt(), "São Paulo");
    await chat.me.tap("Skip");
    await chat.me.tap("Send answers");
    expect((await chat.stored(card)).result.answers).toEqual([
      { questionId: "region", optionIds: [], otherText: "São Paulo" },
    ]);
  });
});
