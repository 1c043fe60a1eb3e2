import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gemini, toLines } from "@askthread/task-history/testing";
import { expect, onTestFinished, test } from "vitest";
import { geminiCliTranscripts } from "./gemini-cli-transcripts.ts";

const conversation = (sessionId, ...prompts) =>
  toLines([
    { sessionId, projectHash: "hash" },
    ...["<session_context>…</session_context>", ...prompts].map((text) => gemini.hears(text)),
  ]);

test("only a folder's own conversations that have begun are listed, and found by their whole id", async () => {
  const home = fs.mkdtempSync(path.join(tmpdir(), "askthread-gemini-"));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  const files = {
    "shop/.project_root": "/old/shop",
    "shop/chats/session-1-bbbbbbbb.jsonl": conversation("bbbbbbbb-1", "Elsewhere"),
    "shop-1/.project_root": "/new/shop",
    "shop-1/chats/session-1-aaaaaaaa.jsonl": conversation("aaaaaaaa-1", "Here"),
    "shop-1/chats/session-2-aaaaaaaa.jsonl": conversation("aaaaaaaa-1"),
    "shop-1/chats/aaaaaaaa-1/subagent.jsonl": conversation("subagent", "Look around"),
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(home, "tmp", name)), { recursive: true });
    fs.writeFileSync(path.join(home, "tmp", name), text);
  }

  const { recent, find } = geminiCliTranscripts(home);
  const folder = "/new/shop";
  expect(await recent(folder, 20)).toMatchObject([{ firstPrompt: "Here" }]);
  expect(await find({ id: "aaaaaaaa-1", folder })).toMatchObject({ name: "session-1-aaaaaaaa.jsonl" });
  expect(await find({ id: "aaaaaaaa-2", folder })).toBeUndefined();
});
