import { isRecord, readObject } from "../input.ts";
import type { Request } from "./prompt.ts";

const OWN_TOOLS = "mcp__askthread__";

async function onlyAsks(tool: string): Promise<boolean> {
  if (!tool.startsWith(OWN_TOOLS)) return false;
  const { UNPROMPTED_TOOLS } = await import("@askthread/mcp-server");
  return UNPROMPTED_TOOLS.includes(tool.slice(OWN_TOOLS.length));
}

/** Undefined for any other event, and for a prompt that only asks whether the agent may ask. */
export async function readRequest(agent: string, askedAt: number): Promise<Request | undefined> {
  const event = await readObject("-", `${agent} sends its event on standard input.`);
  const { hook_event_name: name, tool_name: tool, tool_input: input, cwd } = event;
  if (name !== "PermissionRequest" || typeof tool !== "string" || !isRecord(input)) return undefined;
  if (await onlyAsks(tool)) return undefined;
  return { agent, tool, input, folder: typeof cwd === "string" ? cwd : process.cwd(), askedAt, event };
}
