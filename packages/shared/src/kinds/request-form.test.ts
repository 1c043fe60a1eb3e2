import { expect, test } from "vitest";
import { answerFrom, detailsOf, formOf, initialValues } from "../index.ts";
import { refusalOf, trialOf } from "../testing/trial.ts";
import { requestForm } from "./request-form.ts";

const { ask, answer } = trialOf(requestForm);
const withOne = (it, more = {}) => ({ schema: { type: "object", properties: { it }, ...more } });
const respond = (values, changes?) => answer({ action: "respond", values }, changes);

test.each([
  [{ amount: "about 1.200,50" }, 'values.amount: It is "about 1.200,50". Send a number.'],
  [{ amount: "5" }, 'values.amount: It is "5". Send a number.'],
  [{ amount: 501 }, "values.amount: It is 501. Enter at most 500."],
  [{ amount: undefined }, "values.amount: It is missing. Fill this in."],
  [{ payBy: "2027-02-30" }, 'values.payBy: It is "2027-02-30". Send a day that the calendar has'],
  [{ notify: "yes" }, 'values.notify: It is "yes". Send true or false.'],
  [{ reason: "lost" }, 'values.reason: It is "lost". “lost” is not among the options.'],
  [{ tip: 5 }, 'values.tip: "tip" is unknown.'],
])("an answer with %j is refused", (changes, expected) => {
  const values = JSON.parse(JSON.stringify({ amount: 20, reason: "late", ...changes }));
  expect(refusalOf(() => respond(values))).toContain(`422 ${expected}`);
});

test.each([
  [{ type: "string", format: "email" }, "me@example.com", "me"],
  [{ type: "string", format: "uri" }, "https://example.com/a", "example.com"],
  [{ type: "string", format: "date-time" }, "2027-03-01T18:00:00+09:00", "2027-03-01T18:00:00"],
  [{ type: "string", minLength: 2, maxLength: 3 }, "abc", "😀"],
  [{ type: "integer", exclusiveMinimum: 0 }, 1, 0],
  [{ type: "boolean" }, false, 0],
  [{ type: "string", oneOf: [{ const: "r", title: "Red" }] }, "r", "Red"],
  [{ type: "array", minItems: 2, items: { anyOf: [{ const: "a" }, { const: "b" }] } }, ["a", "b"], ["a"]],
])("%j takes %j, and not %j", (property, good, bad) => {
  expect(respond({ it: good }, withOne(property)).result.values).toEqual({ it: good });
  expect(refusalOf(() => respond({ it: bad }, withOne(property)))).toMatch(/^422 values\.it/);
});

test.each([
  [{ type: "string", pattern: "^a+$" }, 'Unknown field "pattern"'],
  [{ type: "object", properties: {} }, 'it.type: It is "object"'],
  [{ $ref: "#/$defs/a" }, 'Unknown field "$ref"'],
  [{ type: "string", format: "password" }, 'it.format: It is "password"'],
  [{ type: "string", minimum: 1 }, 'A form can\'t draw "minimum"'],
  [{ type: "string", format: "date", maxLength: 10 }, 'A form can\'t draw "maxLength"'],
  [{ type: "array", items: { type: "string" } }, 'A form can\'t draw "items" without options'],
  [{ type: "string", enum: ["a", "b"], enumNames: ["A"] }, 'A form can\'t draw "enumNames"'],
  [{ type: "string", enum: ["a", "a"] }, '"a" appears twice'],
  [{ type: "string", enum: [" "] }, "it.enum[0]: It is empty"],
  [{ enum: ["1"] }, "it.type: It is missing"],
  [{ type: "integer", enum: [1, 2] }, "it.enum[0]: It is 1. Send text."],
  [{ type: "integer", enum: ["1"] }, 'Options need type "string"'],
  [{ type: ["string", "number", "null"] }, 'it.type: It is ["string","number","null"]'],
  [{ type: "string", default: {} }, "it.default: Send text, a number"],
  [{ type: "number", minimum: 5, maximum: 4 }, "No value fits its bounds"],
  [{ type: "integer", minimum: 1.2, maximum: 1.8 }, "No value fits its bounds"],
  [{ type: "number", maximum: 5, default: 6 }, "it.default: It is 6. Enter at most 5."],
  [{ type: "boolean", default: "yes" }, 'it.default: It is "yes". Send true or false.'],
])("%j is refused when asked", (property, expected) => {
  expect(refusalOf(() => ask(withOne(property)))).toContain(expected);
});

test.each([
  [{ required: ["other"] }, 'required[0]: "other" is unknown'],
  [{ properties: {} }, "It has 0 properties. Send 1 to 50."],
  [{ properties: JSON.parse('{"__proto__": {"type": "string"}}') }, "can't name a field"],
  [{ properties: { constructor: { type: "string" } } }, "can't name a field"],
  [{ properties: { ":note": { type: "string" } } }, "can't name a field"],
  [{ properties: { it: { type: ["string", "null"] } }, required: ["it"] }, '"null" in a required field'],
  [
    { properties: { it: { $ref: "#/$defs/A" } }, $defs: { A: { enum: ["a"], not: {} } } },
    'Unknown field "not"',
  ],
  [
    { properties: { it: { $ref: "#/$defs/A" } }, $defs: { A: { $ref: "#/$defs/A" } } },
    'Unknown field "$ref"',
  ],
  [{ if: {} }, 'Unknown field "if"'],
])("a schema with %j is refused when asked", (changes, expected) => {
  expect(refusalOf(() => ask(withOne({ type: "string" }, changes)))).toContain(expected);
});

test("a form has at most 1,000 options in all", () => {
  const list = { type: "string", enum: Array.from({ length: 200 }, (_, index) => `${index}`) };
  const properties = { a: list, b: list, c: list, d: list, e: list };
  expect(formOf(ask(withOne({}, { properties }))).fields).toHaveLength(5);
  const more = { properties: { ...properties, f: { type: "array", items: { enum: ["x"] } } } };
  expect(refusalOf(() => ask(withOne({}, more)))).toContain("It has 1001 options in all");
});

test("a schema is read as Pydantic writes it", () => {
  const color = { $ref: "#/$defs/Color" };
  const card = ask({
    schema: {
      $defs: { Color: { enum: ["red", "blue"], title: "Color", type: "string" } },
      title: "Paint",
      description: "For the shed",
      type: "object",
      properties: {
        walls: { ...color, default: "red" },
        door: { anyOf: [color, { type: "null" }], default: null },
        trim: { items: color, title: "Trim", type: "array", uniqueItems: true },
        coats: { anyOf: [{ minimum: 1, type: "integer" }, { type: "null" }], default: null, title: "Coats" },
      },
      required: ["trim"],
    },
  });
  const colors = { enum: ["red", "blue"], type: "string" };
  expect(card.payload.schema.properties).toStrictEqual({
    walls: { ...colors, default: "red" },
    door: colors,
    trim: { items: colors, title: "Trim", type: "array", uniqueItems: true },
    coats: { minimum: 1, type: "integer", title: "Coats" },
  });
  expect(formOf(card).markdown).toBe("Paint\n\nFor the shed");
});

test.each([
  [{ type: "string" }, " Ada\n", "Ada"],
  [{ type: "string" }, "  a:\n  b\n\n", "  a:\n  b"],
  [{ type: "string", default: "main" }, "main\n", "main"],
  [{ type: "string", default: " a\n b\n" }, " a\n b\n", " a\n b\n"],
  [{ type: "string", format: "email" }, "ｍｅ＠example.com", "me@example.com"],
  [{ type: "array", items: { enum: ["a"] }, default: ["a"] }, [], []],
  [{ type: "array", items: { enum: ["a"] } }, [], undefined],
])("in %j, entering %j sends %j", (property, it, expected) => {
  expect(answerFrom(ask(withOne(property)), "respond", { it }).values.it).toEqual(expected);
});

test("a default fills the box in, and is never put in for a blank", () => {
  const changes = withOne({ type: "number", default: 5 });
  const card = ask(changes);
  expect(answerFrom(card, "respond", initialValues(formOf(card)))).toEqual({ values: { it: 5 } });
  expect(respond(answerFrom(card, "respond", { it: "" }).values, changes).result.values).toEqual({});
});

test("the details give titles, in the reader's language", () => {
  expect(detailsOf(respond({ notify: false, reason: "late", amount: 20 }), "ja")).toEqual([
    { label: "Amount in USD", text: "20" },
    { label: "Reason", text: "late" },
    { label: "Tell the customer?", text: "いいえ" },
  ]);
});
