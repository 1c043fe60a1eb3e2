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
  [{ if: {} }, 'Unknown field "if"'],
])("a schema with %j is refused when asked", (changes, expected) => {
  expect(refusalOf(() => ask(withOne({ type: "string" }, changes)))).toContain(expected);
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
