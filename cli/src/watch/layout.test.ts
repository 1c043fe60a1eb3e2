import { EMPTY_TASK_STATE, reduceHistory } from "@askthread/task-history";
import { yoi } from "@askthread/task-history/testing";
import fc from "fast-check";
import { renderToString } from "ink";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { MessageLog } from "./message-log.ts";
import { WatchScreen } from "./watch-screen.ts";

const text = fc
  .array(
    fc.constantFrom(
      "word ",
      "日本語",
      "🚢",
      "👩‍🔬",
      "é",
      "\n",
      "\t",
      "\r",
      "\u001B[2J",
      "\u202E",
      "x".repeat(50),
    ),
  )
  .map((parts) => parts.join(""));
const key = fc.oneof(
  fc
    .constantFrom("ctrl+t", "up", "down", "pageup", "pagedown", "tab", "left", "backspace")
    .map((name) => ({ name, text: "" })),
  fc.oneof(fc.constantFrom("/", "@"), text).map((typed) => ({ name: "", text: typed })),
);
const size = fc.record({ columns: fc.integer({ min: 20, max: 100 }), rows: fc.integer({ min: 4, max: 30 }) });

test("whatever is shown and pressed, a frame fills the terminal exactly, with the input last", () => {
  const property = fc.property(fc.array(text), fc.array(key), size, size, (texts, keys, before, after) => {
    const history = new MessageLog();
    for (const each of texts) history.add({ role: "agent", text: each });
    const { tasks } = reduceHistory(
      EMPTY_TASK_STATE,
      texts.map((each) => yoi.create(each, each)),
    );
    const mentions = texts.map((each) => ({ value: `@${each}`, hint: each }));
    const feed = {
      title: texts[0] ?? "",
      status: "live",
      history,
      tasks,
      placeholder: "",
      commands: [],
      mentions,
    };
    const screen = new WatchScreen(feed, { redraw() {}, quit() {} });
    for (const each of keys) screen.press(each, before);

    const rows = renderToString(screen.draw(after).view, after).split("\n");
    expect(rows).toHaveLength(after.rows);
    expect(rows.filter((row) => stringWidth(row) > after.columns || row.includes("\u001B[2J"))).toEqual([]);
    expect(rows.filter((row) => row.includes("─".repeat(after.columns)))).toHaveLength(1);
    expect(rows.at(-1)).toContain(">");
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
});

test("a long history keeps its latest messages, and streamed pieces make one message", () => {
  const log = new MessageLog();
  for (let number = 0; number < 25_000; number++) log.add({ role: "agent", text: String(number) });
  for (const piece of ["Hel", "lo"]) log.add({ role: "agent", text: piece, isFragment: true });
  expect(log.blocks.length).toBeLessThanOrEqual(10_000);
  expect(log.blocks[0].text).toBe(String(log.first));
  expect(log.blocks.at(-1).text).toBe("Hello");
});
