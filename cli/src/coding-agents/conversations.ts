// The conversations that have used Askthread on this machine. Each has an empty file, so that `listen` never
// has to take a server's word for what to resume, or where.
import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { JOB_LIMITS } from "@askthread/shared/limits";
import { notify } from "../output.ts";
import type { McpCall } from "./coding-agent.ts";
import { loadCodingAgents } from "./registry.ts";

export type ConversationJob = { id: string; program: string; folder: string };

const KEPT_MS = 366 * 86_400_000;
/** No program takes one of these for an option or a path. */
export const SAFE_ID = /^\w[\w-]*$/;

// Agents hide the XDG variables from an MCP server, so this goes by the home alone.
const MARKS = path.join(homedir(), ".local", "state", "askthread", "conversations");

/** The file that exists if this conversation ran here, in this folder. */
export const markOf = ({ program, id, folder }: ConversationJob): string =>
  path.join(
    MARKS,
    createHash("sha256")
      .update(JSON.stringify([program, id, folder]))
      .digest("hex"),
  );

async function forgetOldConversations(): Promise<void> {
  for (const name of await fs.readdir(MARKS)) {
    const mark = path.join(MARKS, name);
    if ((await fs.stat(mark)).mtimeMs < Date.now() - KEPT_MS) await fs.rm(mark);
  }
}

let hasTidied = false;

async function leaveMark(job: ConversationJob): Promise<void> {
  try {
    await fs.mkdir(MARKS, { recursive: true, mode: 0o700 });
    await fs.appendFile(markOf(job), "");
    await fs.utimes(markOf(job), new Date(), new Date());
    if (!hasTidied) forgetOldConversations().catch(() => {});
    hasTidied = true;
  } catch (error) {
    // The ask matters more than the way back.
    notify(`askthread: listen won't be able to resume this conversation. ${(error as Error).message}`);
  }
}

/** Which conversation a call to the stdio MCP server comes from. */
export async function conversationOf(call: Omit<McpCall, "env">): Promise<ConversationJob | undefined> {
  for (const [program, agent] of await loadCodingAgents()) {
    const { id = "", folder = process.cwd() } =
      (await agent.conversationOf?.({ ...call, env: process.env })) ?? {};
    if (!SAFE_ID.test(id) || id.length > JOB_LIMITS.id || folder.length > JOB_LIMITS.folder) continue;
    const job = { id, program, folder };
    await leaveMark(job);
    return job;
  }
  return undefined;
}
