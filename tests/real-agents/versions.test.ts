import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "./package.json" with { type: "json" };

const TITLES = {
  "@anthropic-ai/claude-code": "Claude Code",
  "@google/gemini-cli": "Gemini CLI",
  "@openai/codex": "Codex",
  "opencode-ai": "OpenCode",
};

test.each(["docs/coding-agents.md", "docs/mcp.md"])("%s gives the versions that the tests run", (page) => {
  const rows = [...readFileSync(page, "utf8").matchAll(/^\| ([\w ]+) \| (\d+\.\d+\.\d+) \|$/gm)];
  const pinned = Object.entries(manifest.dependencies).map(([name, version]) => [TITLES[name], version]);
  expect(Object.fromEntries(rows.map((row) => row.slice(1)))).toEqual(Object.fromEntries(pinned));
});
