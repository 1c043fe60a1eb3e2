import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { askSchema, kinds, parseInput } from "@askthread/shared";
import { afterAll, expect, test } from "vitest";
import { duration } from "../flags.ts";
import { composeCard } from "./compose.ts";

const folder = mkdtempSync(path.join(tmpdir(), "askthread-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

test.each(kinds.filter((kind) => kind.plain))(
  "a question and plain flags make a valid $name",
  async (kind) => {
    const option = kind.plain.options === "none" ? [] : ["First", "Second"];
    const card = await composeCard("The question", { kind: kind.name, option, details: "The details" });
    const stored = JSON.stringify(parseInput(askSchema, card));
    for (const text of ["The question", "The details", ...option]) expect(stored).toContain(text);
  },
);

test.each([
  ["list.txt", "main\n[WIP] 東京\n"],
  ["list.txt", "\uFEFF  main \r\n\r\n[WIP] 東京"],
  ["list.txt", "main\r[WIP] 東京\r"],
  ["list.txt", '["main", "[WIP] 東京"]'],
  ["list.JSON", '\uFEFF[\r\n"main",\r\n{"label": "[WIP] 東京"},\r\n]'],
  ["list.yml", "# Branches\n- main\n- label: '[WIP] 東京'\n"],
])("%s holding %j gives the same options", async (name, content) => {
  const { payload } = await composeCard("Which?", { optionsFile: file(name, content) });
  expect(payload.options).toEqual(["main", "[WIP] 東京"].map((text) => ({ id: text, label: text })));
});

test.each([
  '{"prompt": "Go?"}',
  '\uFEFF{\r\n\t"version": 1,\r\n\t"prompt": "Go?",\r\n}\r\n',
  "---\r\nprompt: Go?\r\n",
  "#!askthread\n# Why: #1041\nprompt: Go? # 2nd try, is it okay?\n#acceptLabel: Yes\n",
  "version: 1 #always\nprompt: 'Go?' #quoted",
  "payload: # a card\n  #one\n  prompt: Go?\n  #acceptLabel: Yes\n    # Later\n",
  '{"kind": "request_confirmation", "payload": {"prompt": "Go?"}}',
])("the payload file %j gives the same card", async (content) => {
  const card = await composeCard(undefined, { payload: file("card", content) });
  expect(card).toEqual({ kind: "request_confirmation", payload: { version: 1, prompt: "Go?" } });
});

test.each([
  ["payload", "card.json", '{"prompt": "Go?"\n"x": 1}', /as JSON or YAML: .* at line 2/],
  ["payload", "card.yaml", "prompt: a\nprompt: b", /unique at line 2/],
  ["payload", "card.json", '```json\n{"prompt": "Go?"}\n```', /line 1.*"```json"/],
  ["payload", "card.json", "", /no object with fields/],
  ["payload", "card.json", Buffer.from("\uFEFF{}", "utf16le"), /isn't UTF-8/],
  ["payload", "card.json", " ".repeat(1024 * 1024 + 1), /over 1 MiB/],
  ["optionsFile", "list.txt", "\n \n", /no options/],
  ["optionsFile", "list.json", "[1.10]", /Option 1 is 1.1. Give text in quotes/],
  [
    "payload",
    "card.yaml",
    "prompt: Refund order #1041 for $5000?",
    /line 1 .*"#" on. Put the text in quotes/,
  ],
  ["payload", "card.yaml", "\r\nprompt: Refund order # 1041 for $5000?\r\n", /line 2 .* quotes/],
  ["payload", "card.yaml", "prompt: Refund order\n  #1041 for $5000?", /quotes/],
  ["payload", "card.yaml", "prompt: Post?\nacceptLabel: #general", /line 2 .* quotes/],
  ["payload", "card.yaml", "prompt: &nbsp Go?", /drop "&nbsp". Put the text in quotes/],
  ["payload", "card.yaml", "prompt: *urgent", /starts with "\*" in quotes/],
  ["payload", "card.yaml", "prompt: !urgent Go?", /Unresolved tag/],
  ["optionsFile", "list.yaml", "- Ticket #7\n- Other", /line 1 .* quotes/],
  ["optionsFile", "list.yaml", "- Other\n- #general", /line 2 .* quotes/],
  ["optionsFile", "list.yaml", "- 7 #8", /quotes/],
  [
    "optionsFile",
    "list.yaml",
    "[Refund $5,250, Keep]",
    /cut the number at its comma. Put the text in quotes/,
  ],
  ["optionsFile", "list.yaml", "[1,000, 2,000]", /cut the number/],
  ["payload", "card.yaml", "prompt: Is the # of rows right?", /"#" on/],
  ["payload", "card.yaml", "prompt: 注文 # 1041 を返金しますか", /"#" on/],
  ["payload", "card.yaml", "prompt: Post in ##ops", /"#" on/],
  ["payload", "card.yaml", "prompt: ! Go?", /drop "!"/],
  [
    "payload",
    "card.yaml",
    "prompt: Go?\ndetailsMarkdown:\n  # Never on Friday\n  Text",
    /line 4 .* Put "\|" after/,
  ],
  ["payload", "card.yaml", "prompt: Deploy: now?", /Deploy: now\?"\. Put the text in quotes/],
  ["payload", "card.yaml", "prompt: `main` now?", /Put the text in quotes/],
])("a wrong %s, %s, is refused with its cause (%#)", async (flag, name, content, cause) => {
  await expect(composeCard("Go?", { [flag]: file(name, content) })).rejects.toThrow(cause);
});

test.each([
  ["request_draft_review", "prompt: 007\ndraft: 120.50", { prompt: "007", draft: "120.50" }],
  ["request_draft_review", "prompt: true\ndraft: C#, a#b", { prompt: "true", draft: "C#, a#b" }],
  [
    "request_checkbox_confirmation",
    "prompt: 'Order #1041?'\nminSelected: 1\nrejectRequiresReason: true\ndetailsMarkdown: null\ndefaultSelectedOptionIds: [1e3]\noptions:\n- {id: 1041, label: 0x1F}\n- id: 1e3\n  label: 12345678901234567890",
    {
      prompt: "Order #1041?",
      minSelected: 1,
      rejectRequiresReason: true,
      detailsMarkdown: null,
      defaultSelectedOptionIds: ["1e3"],
      options: [
        { id: "1041", label: "0x1F" },
        { id: "1e3", label: "12345678901234567890" },
      ],
    },
  ],
  [
    "request_form",
    "prompt: Go?\nschema:\n  type: object\n  properties:\n    a: {type: string, enum: [1.50, yes], default: 1.50}\n    b: {type: number, minimum: 5, default: 7}\n    c: {type: string, format: date, default: 2027-03-01}\n    d: {type: string, default: 01234}",
    {
      prompt: "Go?",
      schema: {
        type: "object",
        properties: {
          a: { type: "string", enum: ["1.50", "yes"], default: "1.50" },
          b: { type: "number", minimum: 5, default: 7 },
          c: { type: "string", format: "date", default: "2027-03-01" },
          d: { type: "string", default: "01234" },
        },
      },
    },
  ],
  [
    "request_confirmation",
    "payload:\n  prompt: |\n    Ship #7?\n  target: {type: custom, key: commit, revisionId: 12e4567}",
    { prompt: "Ship #7?\n", target: { type: "custom", key: "commit", revisionId: "12e4567" } },
  ],
])("in a %s, text is taken as typed (%#)", async (kind, content, fields) => {
  const card = await composeCard(undefined, { kind, payload: file("card.yaml", content) });
  expect(card.payload).toEqual({ version: 1, ...fields });
});

test("comments beside labels, and lists without spaces, are read as YAML reads them", async () => {
  const labelsIn = async (list) =>
    (await composeCard("Which?", { optionsFile: file("list.yaml", list) })).payload.options.map(
      ({ label }) => label,
    );
  expect(await labelsIn("- Fast # 10 ms\n- Slow # is it needed?")).toEqual(["Fast", "Slow"]);
  expect(await labelsIn("[none,100,200]")).toEqual(["none", "100", "200"]);
});

test("options that look like numbers are taken as typed", async () => {
  const optionsFile = file("list.yaml", "- 1.10\n- {id: 007, label: true}");
  expect((await composeCard("Which?", { optionsFile })).payload.options).toEqual([
    { id: "1.10", label: "1.10" },
    { id: "007", label: "true" },
  ]);
});

test("options are never dropped by a kind that has none", async () => {
  await expect(composeCard("Go?", { kind: "request_confirmation", option: ["a"] })).rejects.toThrow(
    "no options",
  );
});

test("a time needs its unit", () => {
  expect(["90s", "2H", "1h 30m", "1.5d"].map(duration)).toEqual([90, 7200, 5400, 129_600]);
  for (const text of ["90", "0s", "2 months", "-1h", "5ms"]) expect(() => duration(text)).toThrow("unit");
});
