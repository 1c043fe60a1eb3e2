import { envelopeSchema, kinds } from "@askthread/shared";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { argumentReader } from "./read-arguments.ts";
import { TOOLS } from "./tools/index.ts";

const ID = "3f2a9c1e-0000-4000-8000-000000000001";
const NIL = "00000000-0000-0000-0000-000000000000";
const toolNamed = (name) => TOOLS.find(({ listing }) => listing.name === name);
const read = (name, input) => toolNamed(name).read(input);
const confirm = (payload, fields = {}) =>
  read("request_confirmation", { payload: { prompt: "Deploy?", ...payload }, ...fields });

function leastCall({ name, inputSchema: { required = [], properties } }) {
  const kind = kinds.find((each) => each.name === name);
  if (kind) return { payload: kind.guide.example };
  const sample = ({ type, format }) => (format === "uuid" ? ID : type === "integer" ? 1 : "text");
  // A comment names an issue or a card.
  const names = properties.issue ? [...required, "issue"] : required;
  return Object.fromEntries(names.map((field) => [field, sample(properties[field])]));
}

/** The value, with each typed field that it leaves out set by `filler`, at any depth. */
function filled(value, schema, filler) {
  if (Array.isArray(value)) return value.map((item) => filled(item, schema.items, filler));
  if (!schema?.properties) return value;
  const fields = Object.entries(schema.properties)
    .filter(([, field]) => field.type)
    .map(([name, field]) => [name, name in value ? filled(value[name], field, filler) : filler(field)]);
  return { ...value, ...Object.fromEntries(fields.filter(([, field]) => field !== undefined)) };
}

const FILLERS = {
  null: () => null,
  "empty text": () => "",
  blanks: () => " \n\t",
  "a zero that is out of range": ({ minimum }) => (minimum > 0 ? 0 : undefined),
  "the nil UUID": ({ format }) => (format === "uuid" ? NIL : undefined),
  "the word null, where that is no text": ({ type, format, enum: words }) =>
    type !== "string" || format || words ? "null" : undefined,
};

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const mapValues = (fields, change) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)]));
const leavesAsText = (value) => {
  if (Array.isArray(value)) return value.map(leavesAsText);
  return typeof value === "object" && value ? mapValues(value, leavesAsText) : asText(value);
};

describe.each(TOOLS.map((tool) => [tool.listing.name, tool]))("%s", (_name, { listing, read }) => {
  const call = leastCall(listing);

  test("takes filler in an optional field as left out", () => {
    for (const [name, filler] of Object.entries(FILLERS)) {
      expect(read(filled(call, listing.inputSchema, filler)), name).toStrictEqual(read(call));
    }
  });

  test("takes objects, numbers and booleans that arrive as text", () => {
    expect(read(mapValues(call, asText))).toStrictEqual(read(call));
    expect(read(leavesAsText(call))).toStrictEqual(read(call));
  });

  test.each(listing.inputSchema.required ?? [])("still needs %s", (field) => {
    expect(() => read({ ...call, [field]: null })).toThrow(field);
  });
});

test.each(kinds)("$name takes filler in the fields that it doesn't list", ({ name, guide }) => {
  for (const filler of [null, ""]) {
    const payload = { ...guide.example, version: 1 };
    const envelope = mapValues(envelopeSchema.shape, () => filler);
    expect(read(name, { ...envelope, payload: { ...payload, version: filler } })).toStrictEqual(
      read(name, { payload }),
    );
  }
});

test("an empty target is left out, but half of one is refused", () => {
  for (const target of [{}, [], { type: "", key: " ", revisionId: null }]) {
    expect(confirm({ target })).toStrictEqual(confirm({}));
  }
  const target = { type: "custom", key: "commit", revisionId: "abc" };
  expect(confirm({ target: { ...target, label: "", href: null } })).toStrictEqual(confirm({ target }));
  expect(() => confirm({ target: { ...target, key: "" } })).toThrow("payload.target.key");
});

test("a zero, a false or an empty list stays where the schema takes it", () => {
  expect(read("wait_for_answer", { cardId: ID, waitSeconds: 0 }).waitSeconds).toBe(0);
  expect(confirm({ allowDeclineReason: "False" }).payload.allowDeclineReason).toBe(false);
  const payload = { prompt: "Which?", items: [{ id: 0, label: "A" }], requireReasonOn: [], verdicts: [] };
  expect(read("request_item_verdicts", { payload }).payload).toMatchObject({
    items: [{ id: "0" }],
    requireReasonOn: [],
    verdicts: ["approve", "reject"],
  });
});

test("filler that only a rule across fields refuses is left out too", () => {
  const payload = { prompt: "How good?", criteria: [{ id: "a", label: "A" }] };
  const scale = { min: 0, max: 0, minLabel: "", maxLabel: "" };
  expect(read("request_rating", { payload: { ...payload, scale }, expiresInSeconds: 0 })).toStrictEqual(
    read("request_rating", { payload }),
  );
});

test("a question with no options takes text, whatever allowOther was filled with", () => {
  const question = { id: "name", prompt: "Its name?" };
  const ask = (asked) => read("ask_user_questions", { payload: { questions: [asked] } });
  expect(ask({ ...question, options: [], allowOther: false })).toStrictEqual(ask(question));
});

test("the word null names no issue, document or decision, but may be a label", () => {
  expect(confirm({}, { issue: "null", document: "null", decisionKey: "null" })).toStrictEqual(confirm({}));
  expect(confirm({ acceptLabel: "null" }).payload.acceptLabel).toBe("null");
});

test("what is the caller's own passes untouched", () => {
  const own = { a: "", b: null, c: "5", d: [], e: { f: " " } };
  for (const body of [own, "", null, "null", '{"a":1}', "5", 0, {}]) {
    expect(read("call_service", { service: "s", method: "POST", path: "/", body }).body).toStrictEqual(body);
  }
  const headers = { "x-empty": "" };
  expect(read("call_service", { service: "s", path: "/", headers }).headers).toEqual(headers);
  expect(read("answer_card", { cardId: ID, action: "accept", answer: own }).answer).toStrictEqual(own);
  for (const body of ["", " \n", "null", '{"a":1}']) {
    expect(read("save_document", { issue: "A-1", key: "plan", body }).body).toBe(body);
  }
});

test("null stays where it turns a default off", () => {
  const readLimit = argumentReader(z.object({ limit: z.int().nullable().default(5) }));
  expect([null, "", undefined].map((limit) => readLimit({ limit }).limit)).toEqual([null, 5, 5]);
});

test("what could mean two things, or nothing, is refused as it was sent", () => {
  expect(() => confirm({ prompt: "" })).toThrow("payload.prompt: It is empty");
  expect(() => confirm({ rejectRequiresReason: "yes" })).toThrow('It is "yes". Send true or false');
  expect(() => confirm({}, { expiresInSeconds: "10m" })).toThrow('It is "10m"');
  expect(() => confirm({}, { expiresInSeconds: -1 })).toThrow("expiresInSeconds");
  expect(() => confirm({}, { decisonKey: "" })).toThrow('Unknown field "decisonKey"');
  expect(() => read("request_confirmation", { payload: '{"prompt":' })).toThrow("Send an object");
});
