// Claude Code runs this before each of Askthread's tools that act. In auto mode a model would decide on those,
// so this asks the person. An `ask` rule would do that too, but would overrule their leave in every other mode.
import { json } from "node:stream/consumers";

const { permission_mode } = (await json(process.stdin)) as { permission_mode?: string };
const ask = {
  hookEventName: "PreToolUse",
  permissionDecision: "ask",
  permissionDecisionReason: "Askthread leaves this call to you, also in auto mode.",
};
if (permission_mode === "auto") process.stdout.write(JSON.stringify({ hookSpecificOutput: ask }));
