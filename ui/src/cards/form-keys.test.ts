// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { pressKey } from "./form-keys.ts";

const options = (...labels) => labels.map((label) => ({ id: `${label}`, label: `${label}` }));
const scale = (name) => ({
  type: "choice",
  name,
  label: name,
  options: options(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
});
const text = (name, more = {}) => ({ type: "text", name, label: name, ...more });
const list = (more = {}) => ({
  type: "multi_choice",
  name: "list",
  options: options(..."abcdefghijkl"),
  max: 12,
  ...more,
});
const review = (more = {}) => ({
  type: "per_item_choice",
  name: "review",
  items: options("x", "y", "z"),
  choices: [
    { id: "yes", label: "Yes" },
    { id: "no", label: "No", needsReason: true },
  ],
  saved: [],
  bulkChoice: "yes",
  ...more,
});

/** ">" is Tab and "_" a pause. */
function press(fields, keys, start = {}) {
  const form = { fields, actions: [{ sends: fields.map(({ name }) => name) }] };
  const state = { form, values: {}, searches: {}, cursor: {}, ...start };
  let at = 0;
  for (const key of keys) {
    at += key === "_" ? 5000 : 100;
    const effect = pressKey(state, key === ">" ? "Tab" : key, at);
    if (effect) state.cursor = effect.cursor;
    if (effect?.change) state.values = { ...state.values, [effect.change.name]: effect.change.value };
  }
  return state;
}

test.each([
  ["8", "8"],
  ["0", "0"],
  ["10", "10"],
  ["1_0", "10"],
  ["100", "0"],
  ["12", "2"],
  ["88", undefined],
  ["1010", undefined],
])("on a scale from 0, %s gives %s", (keys, picked) => {
  expect(press([scale("s")], keys).values.s).toBe(picked);
});

test.each([
  ["12", ["l"]],
  ["1_2", ["a", "b"]],
  ["13", ["a", "c"]],
  ["1_10", ["a", "j"]],
  ["0", undefined],
])("among twelve options, %s ticks %j", (keys, ticked) => {
  expect(press([list()], keys).values.list).toEqual(ticked);
});

test("keys reach only what a search shows, by the numbers that it shows", () => {
  const start = { searches: { list: "l" } };
  expect(press([list()], "3", start).values.list).toBeUndefined();
  expect(press([list()], "12", start).values.list).toEqual(["l"]);
  expect(press([list()], "e", start).values.list).toEqual(["l"]);
});

test("E does nothing where the card doesn't offer it", () => {
  expect(press([list({ max: 2 })], "e").values).toEqual({});
  expect(press([review({ bulkChoice: undefined })], "e").values).toEqual({});
});

test("Tab passes over a choice's own words and its remark, stops at a question in words, and ends", () => {
  const fields = [
    scale("One"),
    text("other", { extends: "One" }),
    scale("Two"),
    { ...text("Remark on Two"), remarksOn: "Two" },
    text("Why?"),
  ];
  expect(press(fields, "1>2>")).toMatchObject({
    values: { One: "1", Two: "2" },
    cursor: { place: { field: "Why?" } },
  });
  expect(press([scale("s")], "1>2")).toMatchObject({ values: { s: "1" }, cursor: { isPastEnd: true } });
});

test("a digit that is meant for a one-line box doesn't answer the question after it", () => {
  expect(press([text("amount", { short: true }), scale("s")], "4").values).toEqual({});
});

test("Tab stops at a reason that is owed, where a digit is the next item's verdict", () => {
  expect(press([review()], "2>").cursor.place).toEqual({ field: "review", item: "x", isText: true });
  expect(press([review()], "2>1").values.review).toEqual([
    { id: "x", choice: "no" },
    { id: "y", choice: "yes" },
  ]);
});

test("saved items are passed over, and a digit meant for one reaches no other", () => {
  const fields = [review({ saved: [{ id: "x", choice: "no" }] })];
  expect(press(fields, "1").values.review).toEqual([{ id: "y", choice: "yes" }]);
  expect(press(fields, "1", { cursor: { place: { field: "review", item: "x" } } }).values).toEqual({});
});
