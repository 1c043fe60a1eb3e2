// Claude Code shows its own prompt beside the hook, and doesn't tell the hook of a Yes or a No there.
// Two things show it. The transcript tells calls apart, but logs no start for a subagent's call or for one that
// only reads. The session's status changes at once, but only when no prompt at all is left.
import { readFileSync } from "node:fs";
import { runningSessions, type Session } from "../../coding-agents/claude-code-sessions.ts";
import type { Request, Terminal } from "../prompt.ts";
import { followCall, transcriptOf } from "./call-in-transcript.ts";

const BETWEEN_PROMPTS_MS = 2000;

const showsAPrompt = (session?: Session) => session?.status === "waiting";

/** Going on to the next open prompt changes the status only if that is of another sort. */
const allClosedSince = (shown: Session, now: Session) =>
  now.statusUpdatedAt !== shown.statusUpdatedAt &&
  (!showsAPrompt(now) || now.waitingFor === shown.waitingFor);

/** A quick answer comes before the hook's first look. The pause between two prompts is shorter than this. */
const closedUnseen = ({ status, statusUpdatedAt: since = 0 }: Session, askedAt: number) =>
  status === "busy" && since > askedAt && Date.now() - since > BETWEEN_PROMPTS_MS;

/** A subagent in the background shows its prompt only after the hook, so those that are open are others'. */
function promptsBesideHook({ event }: Request): boolean {
  if (!event.agent_id) return true;
  try {
    const about = readFileSync(transcriptOf(event).replace(/jsonl$/, "meta.json"), "utf8");
    return JSON.parse(about).requestShape === "foreground";
  } catch {
    return false;
  }
}

export function terminalOf(request: Request, claudeFolder: string, mayHold: boolean): Terminal {
  const callIsDecided = followCall(request);
  const session = async () =>
    (await runningSessions(claudeFolder)).find(({ pid }) => `${pid}` === process.env.CLAUDE_PID);
  const isShown = promptsBesideHook(request);
  let shown: Session | undefined;

  async function promptsHaveClosed(): Promise<boolean> {
    const now = await session();
    if (now && (shown ? allClosedSince(shown, now) : closedUnseen(now, request.askedAt))) return true;
    if (showsAPrompt(now)) shown = now;
    return false;
  }

  const isAnswered = async () => (isShown && (await promptsHaveClosed())) || callIsDecided();
  return {
    isAnswered,
    holdsTheCall: async () => mayHold && !(await isAnswered()) && showsAPrompt(await session()),
  };
}
