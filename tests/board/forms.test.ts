import { describe, expect, test } from "vitest";
import { curlWith, githubToken } from "../../packages/secrets/src/testing/index.ts";
import { cardTitled, PHONE } from "../support/browser.ts";
import { noBrowser, ranking, useBoard, writesOf } from "./board.ts";

const form = (prompt, properties, required = []) => ({
  kind: "request_form",
  payload: { version: 1, prompt, schema: { type: "object", properties, required } },
});

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Until the option has moved up, out of the way of one that is dragged. A drop before that would land short. */
const givesWay = (card, label) =>
  card.locator('li[style*="translateY(-"]').getByText(label, { exact: true }).waitFor();

describe.skipIf(noBrowser)("a form", () => {
  const board = useBoard();

  test("asks about what is ambiguous, refuses half a date, and keeps its draft over a reload", async () => {
    const { ask, open, resultOf } = await board.company();
    const asked = await ask(
      form("Refund?", {
        "x=y": { type: "number", minimum: 0 },
        note: { type: "integer", maximum: 500 },
        日付: { type: "string", format: "date" },
        reason: { type: "string", enum: ["late", "damaged"], default: "late" },
        notify: { type: "boolean", default: true },
      }),
    );
    const page = await open("/", { locale: "ja-JP" });
    const writes = writesOf(page);
    const card = cardTitled(page, "Refund?");
    const box = (name) => card.getByRole("textbox", { name });
    await card.getByRole("group", { name: "reason" }).getByRole("button", { name: "クリア" }).click();
    await box("x=y").fill("1,200");
    await box("note").fill("５０１");
    await box("日付").fill("2027-02");
    await page.keyboard.press("Control+Enter");
    await card.getByText("500以下の値を入力してください。").waitFor();
    await card.getByText("日付（例：2030-01-31）を入力してください。").waitFor();
    // The focus is at the first fault, and its readings follow the box.
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    expect(await box("x=y").inputValue()).toBe("1200");
    await box("note").fill("５００");
    await box("日付").fill("２０２７年２月３日");
    await page.keyboard.press("Enter");
    await card.getByText("2027年2月3日水曜日").waitFor();
    expect(writes).toEqual([]);

    await page.reload();
    await card.getByRole("button", { name: "送信" }).click();
    await expect
      .poll(() => resultOf(asked))
      .toEqual({
        version: 1,
        outcome: "answered",
        values: { "x=y": 1200, note: 500, 日付: "2027-02-03", notify: true },
      });
  });

  test("takes times in the person's zone, and sends an untouched default as it came", async () => {
    const { ask, open, resultOf } = await board.company();
    const time = { type: "string", format: "date-time" };
    const asked = await ask(
      form("When?", { start: { ...time, default: "2027-01-10T09:00:00+09:00" }, pause: time, end: time }),
    );
    const card = cardTitled(await open("/", { timezoneId: "America/New_York" }), "When?");
    expect(await card.getByRole("textbox", { name: "start" }).inputValue()).toBe("2027-01-09 19:00");
    expect(await card.textContent()).toContain("In your time zone, America/New_York");
    await card.locator("[data-field=pause] [type=datetime-local]").fill("2027-07-01T12:30");
    await card.getByRole("textbox", { name: "end" }).fill("2027-11-07 01:30");
    await card.getByRole("button", { name: "Send" }).click();
    await card.getByRole("button", { name: "2027-11-07 01:30 -05:00" }).click();
    await card.getByRole("button", { name: "Send" }).click();
    await expect
      .poll(async () => (await resultOf(asked))?.values)
      .toEqual({
        start: "2027-01-10T09:00:00+09:00",
        pause: "2027-07-01T12:30:00-04:00",
        end: "2027-11-07T01:30:00-05:00",
      });
  });

  test("calls only what it insists on required, and keeps labels with values that came too late", async () => {
    const { ask, open, agent } = await board.company();
    const properties = { Amount: { type: "number" }, tags: { type: "array", items: { enum: ["a", "b"] } } };
    const asked = await ask(form("Refund?", properties, ["Amount", "tags"]));
    const card = cardTitled(await open(), "Refund?");
    await card.getByRole("textbox", { name: "Amount" }).fill("12");
    expect(await card.getByRole("group", { name: "tags" }).textContent()).not.toContain("Required");
    await agent.interactions.dismiss(asked, "withdraw");
    await card.getByText("Amount: 12").waitFor();
  });

  test("sends a masked default and a masked option whole", async () => {
    const { ask, open, resultOf } = await board.company();
    const command = curlWith(githubToken());
    const token = githubToken();
    const asked = await ask(
      form("Run?", {
        command: { type: "string", default: command },
        key: { type: "string", enum: ["none", token] },
      }),
    );
    const card = cardTitled(await open(), "Run?");
    expect(await card.getByRole("textbox", { name: "command" }).isEditable()).toBe(false);
    await card.getByRole("radio").last().check();
    await card.getByRole("button", { name: "Send" }).click();
    await expect.poll(async () => (await resultOf(asked))?.values).toEqual({ command, key: token });
  });

  test("puts options in order by mouse and by keyboard, says each move, and shows the order once settled", async () => {
    const { ask, open, resultOf } = await board.company();
    const asked = await ask(ranking("Order?", 4));
    const page = await open();
    const card = cardTitled(page, "Order?");
    await card.getByText("Option 1", { exact: true }).hover();
    await page.mouse.down();
    const { x, y } = await centreOf(card.getByText("Option 3", { exact: true }));
    await page.mouse.move(x, y, { steps: 6 });
    await givesWay(card, "Option 3");
    await page.mouse.up();
    await card.getByText("Option 1 is number 3 of 4.").waitFor();

    await card.getByRole("button", { name: "Move Option 2" }).focus();
    for (const key of ["Shift+ArrowDown", "End", "Shift+Home", "Enter"]) await page.keyboard.press(key);
    await card.getByText("Option 4 is number 1 of 4.").waitFor();
    expect(await resultOf(asked)).toBeNull();
    await page.keyboard.press("a");
    await page.keyboard.press("Control+Enter");
    await card.getByRole("button", { name: "Details" }).click();
    expect((await resultOf(asked)).rankedOptionIds).toEqual(["option-4", "option-3", "option-2", "option-1"]);
    await expect
      .poll(() => card.getByRole("listitem").filter({ hasText: "Option" }).allTextContents())
      .toEqual(["1Option 4", "2Option 3", "3Option 2", "4Option 1"]);
  });

  test("of 50 options on a phone scrolls under a finger, drags by a handle, and sends the last to the top", async () => {
    const { ask, open, resultOf } = await board.company();
    const asked = await ask(ranking("Order?", 50));
    const page = await open("/", PHONE);
    const card = cardTitled(page, "Order?");
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function swipe(from, to) {
      await from.tap({ trial: true });
      const [start, end] = [await centreOf(from), await centreOf(to)];
      await touch("touchStart", start);
      for (let step = 1; step <= 6; step++)
        await touch("touchMove", { ...start, y: start.y + ((end.y - start.y) * step) / 6 });
    }
    const handle = (number) => card.getByRole("button", { name: `Move Option ${number}`, exact: true });
    await swipe(handle(1), handle(2));
    await givesWay(card, "Option 2");
    await touch("touchEnd");
    await card.getByText("Option 1 is number 2 of 50.").waitFor();
    const before = await page.evaluate(() => scrollY);
    await swipe(card.getByText("Option 3", { exact: true }), handle(2));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    // Lifting the finger would fling the page, and the next tap would only stop that.
    await touch("touchCancel");

    await card.getByLabel("Place of Option 50").selectOption({ label: "1" });
    await card.getByRole("button", { name: "Send this order" }).tap();
    await expect
      .poll(async () => (await resultOf(asked))?.rankedOptionIds.slice(0, 4))
      .toEqual(["option-50", "option-2", "option-1", "option-3"]);
  });
});
