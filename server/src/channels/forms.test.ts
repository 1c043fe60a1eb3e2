// Forms and rankings in the two chats that have controls.
import { requestRanking } from "@askthread/shared";
import { afterEach, describe, expect, test } from "vitest";
import { useBench, useChannel } from "../../../tests/support/chat/bench.ts";

const bench = useBench();
const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);
const RANKING = { kind: "request_ranking", payload: requestRanking.guide.example };
const formWith = (properties, required = []) => ({
  kind: "request_form",
  payload: { version: 1, prompt: "Refund?", schema: { type: "object", properties, required } },
});
const REFUND = formWith(
  {
    "x=y": { type: "number", title: "Amount", maximum: 5000 },
    reason: { type: "string", enum: ["late", "damaged"], default: "damaged" },
    note: { type: "integer", default: 0 },
    日付: { type: "string", format: "date", default: "2027-03-01" },
    at: { type: "string", format: "date-time" },
  },
  ["x=y", "日付", "at"],
);

async function resultOf(chat, card) {
  await chat.settled(card);
  return (await chat.stored(card)).result;
}

describe("in Slack", () => {
  const chat = useChannel(bench, "slack", { remindersTo: "off" });
  afterEach(() => expect(chat.service.violations).toEqual([]));

  async function open(ask) {
    const card = await chat.ask(ask);
    const message = await chat.posted(card);
    const modal = await chat.me.openModal(message, message.buttons[0].data);
    const inputs = modal.blocks.filter(({ type }) => type === "input");
    /** Takes the state of the inputs that were touched, by position. */
    const submit = (touched) => {
      const changes = Object.entries(touched).map(([at, value]) => [inputs[at].block_id, { value }]);
      return chat.me.submit(modal, { ...modal.untouched, ...Object.fromEntries(changes) });
    };
    return { card, message, modal, inputs, submit };
  }

  test("a form has pickers and hints, says each fault at its field, and sends the defaults that it shows", async () => {
    const { card, inputs, submit } = await open(REFUND);
    expect(inputs.map(({ element, optional }) => [element.type, optional])).toEqual([
      ["plain_text_input", false],
      ["radio_buttons", true],
      ["plain_text_input", true],
      ["datepicker", false],
      ["datetimepicker", false],
    ]);
    expect(inputs[0]).toMatchObject({
      hint: { text: "A number, at most 5000" },
      element: { multiline: false },
    });
    expect(await submit({ 0: { value: "1,200" }, 2: { value: "1.5" } })).toEqual({
      [inputs[0].block_id]: "Do you mean 1200 or 1.2? Enter it that way.",
      [inputs[2].block_id]: "Enter a whole number.",
      [inputs[4].block_id]: "Fill this in.",
    });
    await submit({ 0: { value: "１２００" }, 4: { selected_date_time: 1_896_080_400 } });
    expect((await resultOf(chat, card)).values).toEqual({
      "x=y": 1200,
      reason: "damaged",
      note: 0,
      日付: "2027-03-01",
      at: "2030-01-31T09:00:00Z",
    });
    expect((await chat.settled(card)).text).toContain("• note: 0\n• 日付: 2027-03-01");
  });

  test("a default that is optional can be taken back", async () => {
    const { reason, 日付 } = REFUND.payload.schema.properties;
    const { card, inputs, submit } = await open(formWith({ reason, 日付 }));
    const none = inputs[0].element.options.at(-1);
    expect([none.text.text, inputs[1].element.type]).toEqual(["No answer", "plain_text_input"]);
    await submit({ 0: { selected_option: none }, 1: { value: null } });
    expect((await resultOf(chat, card)).values).toEqual({});
  });

  test("an order is typed as numbers, and starts empty", async () => {
    const { card, modal, submit } = await open(RANKING);
    expect(modal.text).toContain("1. Search\n2. Dark mode\n3. CSV export");
    expect(Object.values(await submit({}))[0]).toContain("Missing: Search, Dark mode, CSV export");
    expect(Object.values(await submit({ 0: { value: "2 2 1" } }))[0]).toContain("“Dark mode” is there twice");
    await submit({ 0: { value: "２、３、１" } });
    expect((await resultOf(chat, card)).rankedOptionIds).toEqual(["dark-mode", "export", "search"]);
  });
});

describe("in Telegram", () => {
  const chat = useChannel(bench, "telegram", { remindersTo: "off" });
  afterEach(() => expect(chat.service.violations).toEqual([]));

  async function open(ask) {
    const card = await chat.ask(ask);
    const message = await chat.posted(card);
    await chat.me.press(message, message.buttons[0].data);
    return card;
  }
  const reply = (text) => chat.me.reply(chat.me.prompt(), text);

  test("a faulty value is asked for again, and each default is shown, to keep or to skip", async () => {
    const { me } = chat;
    const card = await open(REFUND);
    expect(labelsOf(me.dialog())).toEqual(["Cancel"]);
    await reply("1,200");
    expect(me.prompt().text).toMatch(/with: Amount.*Do you mean 1200 or 1.2\?/s);
    await reply("120");
    await me.tap("Back");
    expect(me.dialog().text).toMatch(/Amount.*120$/s);
    await reply("1200");
    expect(labelsOf(me.dialog())).toEqual([
      "1. late",
      "◉ 2. damaged",
      "Cancel",
      "Back",
      "Skip",
      "Keep as it is",
    ]);
    await me.tap("Keep");
    await me.tap("Skip");
    expect(me.dialog().text).toContain("2027-03-01");
    expect(labelsOf(me.dialog())).toEqual(["Cancel", "Back", "Keep as it is"]);
    await me.tap("Keep");
    await reply("2030-01-31 18:00");
    expect(me.prompt().text).toContain("Add your time zone");
    await reply("2030-01-31 18:00 +9");
    expect(me.dialog().text).toContain(
      "• Amount: 1200\n• reason: damaged\n• 日付: 2027-03-01\n• at: 2030-01-31 18:00 +09:00",
    );
    expect((await chat.stored(card)).status).toBe("pending");
    await me.tap("Send");
    expect((await resultOf(chat, card)).values).toEqual({
      "x=y": 1200,
      reason: "damaged",
      日付: "2027-03-01",
      at: "2030-01-31T18:00:00+09:00",
    });
  });

  test("an order is tapped out from nothing, and shown before it is sent", async () => {
    const { me } = chat;
    const card = await open(RANKING);
    await me.tap("Next");
    expect(me.told().at(-1)).toContain("Give every option a place");
    for (const button of ["☐ 1", "☐ 2", "#1", "☐ 3", "☐ 1"]) await me.tap(button);
    expect(labelsOf(me.dialog()).slice(0, 3)).toEqual([
      "#3 · 1. Search",
      "#1 · 2. Dark mode",
      "#2 · 3. CSV export",
    ]);
    await me.tap("Next");
    expect(me.dialog().text).toContain("• #1: Dark mode\n• #2: CSV export\n• #3: Search");
    await me.tap("Send this order");
    expect((await resultOf(chat, card)).rankedOptionIds).toEqual(["dark-mode", "export", "search"]);
  });
});
