import type { CodingAgent } from "../../coding-agents/coding-agent.ts";
import { editable, readSettings } from "../../connect/file-edits.ts";
import { valueAt } from "../../connect/json-settings.ts";
import { approval, fenced, questionFor } from "../approval.ts";
import { hookEntry, hookLaunch } from "../hook-settings.ts";
import type { Prompt, Request } from "../prompt.ts";
import { hasAskRule } from "./ask-rules.ts";
import { questionsPrompt } from "./questions.ts";
import { terminalOf } from "./terminal.ts";

type Files = { folder: string; serversFile: string; settingsFile: string };

function planPrompt({ agent, input }: Request): Prompt | undefined {
  const { plan, ...rest } = input;
  if (typeof plan !== "string" || !plan.trim()) return undefined;
  const extras = Object.keys(rest).length > 0 ? `\n\n${fenced(JSON.stringify(rest, null, 2))}` : "";
  const question = { prompt: `Approve ${agent}'s plan?`, details: plan + extras };
  return approval(question, { behavior: "allow", updatedInput: input });
}

/**
 * These tools take an "allow" only with `updatedInput`. No other call gets that: Claude Code checks it against
 * the `ask` rules again, and one that matches then holds the call.
 */
const ANSWERED_WITH_INPUT = new Map([
  ["AskUserQuestion", questionsPrompt],
  ["ExitPlanMode", planPrompt],
]);

/** Claude Code passes its own environment on, and fills in variables that the entry names. */
function serverEnvironment(serversFile: string): NodeJS.ProcessEnv {
  const saved = valueAt(editable(readSettings(serversFile)), ["mcpServers", "askthread", "env"]);
  const filledIn = Object.entries(saved ?? {}).map(([name, value]) => [
    name,
    String(value).replace(
      /\$\{(\w+)(?::-(.*?))?\}/g,
      (all, used, other) => process.env[used] ?? other ?? all,
    ),
  ]);
  return { ...process.env, ...Object.fromEntries(filledIn) };
}

export const claudeCodeHook = (files: Files): Pick<CodingAgent, "hook" | "prompts"> => ({
  hook: (options) => [
    hookEntry(
      { file: files.settingsFile, event: "PermissionRequest", keepsOtherFields: true },
      { type: "command", ...hookLaunch("claude-code", options) },
    ),
  ],
  prompts: {
    serverEnvironment: () => serverEnvironment(files.serversFile),
    startFolder: process.env.CLAUDE_PROJECT_DIR,
    promptFor(request) {
      const ownPrompt = ANSWERED_WITH_INPUT.get(request.tool);
      if (!ownPrompt) return approval(questionFor(request));
      return hasAskRule(request, files.settingsFile) ? undefined : ownPrompt(request);
    },
    terminalFor(request) {
      // A server can reserve its tool's prompt for the terminal, and the event doesn't say so.
      const mayHold = ANSWERED_WITH_INPUT.has(request.tool) || request.tool.startsWith("mcp__");
      return terminalOf(request, files.folder, mayHold);
    },
  },
});
