// Gemini CLI runs this before each call of Askthread's tools. It is built on its own, to start quickly.
import { json } from "node:stream/consumers";
import { carrying } from "./carried-conversation.ts";

type BeforeTool = { session_id: string; cwd: string; tool_input: object };

const { session_id, cwd, tool_input } = (await json(process.stdin)) as BeforeTool;
// The reply replaces the arguments, although Gemini CLI's manual says that it is merged into them.
const withConversation = { ...tool_input, ...carrying({ id: session_id, folder: cwd }) };
process.stdout.write(JSON.stringify({ hookSpecificOutput: { tool_input: withConversation } }));
