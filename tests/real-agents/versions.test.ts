import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "./package.json" with { type: "json" };

const TITLES = {
  "@anthropic-ai/claude-code": "Claude Code",
  "@google/gemini-cli": "Gemini CLI",
  "@openai/codex": "Codex",
  "opencode-ai": "OpenCode",
};

test("the manual gives the versions that the tests run", () => {
  const rows = [
    ...readFileSync("docs/coding-agents.md", "utf8").matchAll(/^\| ([\w ]+) \| (\d+\.\d+\.\d+) \|$/gm),
  ];
  const pinned = Object.entries(manifest.dependencies).map(([name, version]) => [TITLES[name], version]);
  expect(Object.fromEntries(rows.map((row) => row.slice(1)))).toEqual(Object.fromEntries(pinned));
});
