import type { Client } from "@askthread/client";
import type { JobInput } from "@askthread/shared";
import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import type * as z from "zod";
import { compactSchema } from "./compact-schema.ts";
import { argumentReader } from "./read-arguments.ts";

export type Caller = {
  transport: "stdio" | "http";
  /** The call's `_meta`. */
  meta: Record<string, unknown>;
  /** Unknown over HTTP before 2026-07-28, where only the handshake has it and no session keeps it. */
  clientName: string | undefined;
};

export type ToolContext = {
  client: Client;
  signal: AbortSignal;
  caller: Caller;
  job: JobInput;
  /**
   * True once this call's result is known to have gone out. False if the call was cancelled or failed,
   * or its connection broke. It settles only after `run` has, so `run` must not wait for it.
   */
  delivered: Promise<boolean>;
};

export type ToolResult = {
  /** What happened and what to do next, in words. */
  message: string;
  data: object;
};

/**
 * What a tool may do. Clients take a tool to be destructive and to reach outside unless told otherwise,
 * and those that go by these hints ask their user for leave when either holds.
 */
const EFFECTS = {
  reads: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
  /** Asks a person, or keeps the thread around a question. It approves nothing. */
  asks: { destructiveHint: false, openWorldHint: false },
  /** Gives an answer that others will act on. */
  decides: { destructiveHint: true, openWorldHint: false },
  reachesOutside: { destructiveHint: true, openWorldHint: true },
};

export type Tool = {
  listing: ListedTool;
  /** Whether an agent may call it without its user's leave. */
  unprompted: boolean;
  /** The arguments as `call` takes them. */
  read(input: unknown): unknown;
  call(input: unknown, context: ToolContext): Promise<ToolResult>;
};

type Definition<Input extends z.ZodObject> = {
  name: string;
  description: string;
  input: Input;
  /** Fields that the tool takes but doesn't list, by path, to keep the list short. */
  unlisted?: string[];
  effect: keyof typeof EFFECTS;
  run(input: z.output<Input>, context: ToolContext): Promise<ToolResult>;
};

export function defineTool<Input extends z.ZodObject>(tool: Definition<Input>): Tool {
  const read = argumentReader(tool.input);
  return {
    listing: {
      name: tool.name,
      description: tool.description,
      inputSchema: compactSchema(tool.input, tool.unlisted),
      annotations: EFFECTS[tool.effect],
    },
    unprompted: tool.effect === "reads" || tool.effect === "asks",
    read,
    call: (input, context) => tool.run(read(input), context),
  };
}
