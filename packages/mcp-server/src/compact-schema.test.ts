import { expect, test } from "vitest";
import { TOOLS } from "./tools/index.ts";

// What both Gemini's and OpenAI's function declarations take.
const KEYWORDS =
  "type description default enum format properties additionalProperties required items anyOf minimum maximum minLength maxLength minItems maxItems".split(
    " ",
  );

function faultsOf(schema, path) {
  const { type, anyOf = [], items, properties, required = [], enum: words = [] } = schema;
  const faults = [
    ...Object.keys(schema).filter((keyword) => !KEYWORDS.includes(keyword)),
    anyOf.length === 0 && typeof type !== "string" && "no single type",
    anyOf.length > 0 && Object.keys(schema).length > 1 && "something beside anyOf",
    type === "array" && !items && "no items",
    type === "object" && !properties && "no properties",
    required.some((name) => !properties[name]) && "requires a field that it doesn't list",
    words.some((word) => typeof word !== "string" || word === "") && "a choice that is not a word",
  ];
  const children = [
    ...Object.entries(properties ?? {}),
    ...anyOf.entries(),
    ...(items ? [["items", items]] : []),
  ];
  return [
    ...faults.filter(Boolean).map((fault) => `${path}: ${fault}`),
    ...children.flatMap(([name, child]) => faultsOf(child, `${path}.${name}`)),
  ];
}

test("every listed schema keeps to what model APIs take", () => {
  expect(TOOLS.flatMap(({ listing }) => faultsOf(listing.inputSchema, listing.name))).toEqual([]);
});
