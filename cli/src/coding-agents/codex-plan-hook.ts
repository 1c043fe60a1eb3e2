// Codex runs this after each `update_plan`. Its rollout has no record of a call that a script makes, but it
// keeps what a hook adds to the conversation.
import { json } from "node:stream/consumers";
import { notePlan } from "@askthread/task-history/codex-plan-note";
import { asciiJson } from "../hooks/ascii-json.ts";

type PostToolUse = { tool_use_id: string; tool_input: { plan: unknown } };

/** Codex cuts the middle out of anything longer. */
const MAX_NOTE_BYTES = 10_000;

const { tool_use_id, tool_input } = (await json(process.stdin)) as PostToolUse;
const note = tool_use_id.startsWith("exec-") && notePlan(tool_input);
if (note && Buffer.byteLength(note) <= MAX_NOTE_BYTES)
  process.stdout.write(
    asciiJson({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: note } }),
  );
