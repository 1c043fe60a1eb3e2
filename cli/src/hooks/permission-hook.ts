// Claude Code's PermissionRequest hook. Printing nothing leaves the decision to its own prompt,
// so every path but a person's answer ends in silence.
import type { Client } from "@askthread/client";
import { type AnyInteraction, reasonOf, requestConfirmation, TEXT_LIMITS } from "@askthread/shared";
import { askerLabel } from "../asker-label.ts";
import { agentClient } from "../connection.ts";
import { isRecord, readObject } from "../input.ts";
import { notify, print } from "../output.ts";

type Request = { tool: string; input: Record<string, unknown>; folder: string };
type Question = { prompt: string; details: string };

/** A code block that its content can't close. */
function fenced(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}\n${text}\n${fence}`;
}

function questionFor({ tool, input }: Request): Question | undefined {
  // This prompt collects answers, which an "allow" can't give.
  if (tool === "AskUserQuestion") return undefined;
  if (tool === "ExitPlanMode") {
    const { plan, ...rest } = input;
    if (typeof plan !== "string" || !plan.trim()) return undefined;
    const extras = Object.keys(rest).length > 0 ? `\n\n${fenced(JSON.stringify(rest, null, 2))}` : "";
    return { prompt: "Approve Claude Code's plan?", details: plan + extras };
  }
  const fields = Object.entries(input).map(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return fenced(`${name}:${text.includes("\n") ? "\n" : " "}${text}`);
  });
  return { prompt: `Allow Claude Code to use ${tool}?`, details: fields.join("\n") };
}

/** Nothing is shortened, since a person must see all that they allow. Long details go in a document. */
async function ask(client: Client, { prompt, details }: Question, timeoutSeconds: number) {
  const issue =
    details.length > TEXT_LIMITS.markdown ? await client.issues.create({ title: prompt }) : undefined;
  const closeIssue = async () => issue && client.issues.update(issue.id, { status: "done" });
  try {
    if (issue) await client.documents.put(issue.id, "request", { body: details });
    const card = await client.interactions.create(
      {
        kind: requestConfirmation.name,
        payload: {
          version: 1,
          prompt,
          detailsMarkdown: issue ? null : details,
          acceptLabel: "Allow",
          rejectLabel: "Deny",
        },
        resolverPolicy: "human_only",
        // The answer is for this process alone, and worth nothing once it has gone.
        continuationPolicy: "none",
        expiresAt: new Date(Date.now() + timeoutSeconds * 1000).toISOString(),
      },
      issue && { issue: issue.id, document: "request" },
    );
    return { card, closeIssue };
  } catch (error) {
    await closeIssue();
    throw error;
  }
}

function decisionFor(card: AnyInteraction, { input }: Request) {
  const note = card.result?.note;
  if (card.status === "rejected") {
    const words = ["The person denied this in Askthread.", reasonOf(card), note];
    return { behavior: "deny", message: words.filter(Boolean).join(" ") };
  }
  if (card.status !== "accepted") return undefined;
  // An "allow" carries no message, and a note such as "only after 18:00" must not be passed over.
  if (note)
    return {
      behavior: "deny",
      message: `The person agrees, with this note: "${note}". Follow it, then try again.`,
    };
  // Without its input echoed, Claude Code ignores the approval of a plan.
  return { behavior: "allow", updatedInput: input };
}

async function decide(client: Client, request: Request, question: Question, timeoutSeconds: number) {
  const stop = new AbortController();
  const giveUp = () => stop.abort(new Error("Stopped waiting for the card."));
  process.once("SIGTERM", giveUp).once("SIGINT", giveUp);

  const asked = await ask(client, question, timeoutSeconds);
  let { card } = asked;
  try {
    card = await client.interactions.wait(card, { timeoutSeconds, signal: stop.signal, onOutage: giveUp });
    const decision = decisionFor(card, request);
    if (decision)
      await print(JSON.stringify({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision } }));
  } finally {
    if (card.status === "pending") {
      // A refusal here means that the card has just ended by itself.
      await client.interactions
        .dismiss(card, "withdraw", "Claude Code asks in its terminal instead.")
        .catch(() => {});
    }
    await client.interactions.acknowledge(card);
    await asked.closeIssue();
  }
}

export async function permissionHook(flags: { dataDir?: string; timeout: number }): Promise<void> {
  try {
    const event = await readObject("-", "Claude Code sends its event on standard input.");
    const { hook_event_name: name, tool_name: tool, tool_input: input, cwd } = event;
    if (name !== "PermissionRequest" || typeof tool !== "string" || !isRecord(input)) return;
    const request = { tool, input, folder: typeof cwd === "string" ? cwd : process.cwd() };
    const question = questionFor(request);
    if (!question) return;
    await decide(
      agentClient(flags, { askerLabel: askerLabel(request.folder) }),
      request,
      question,
      flags.timeout,
    );
  } catch (error) {
    notify(`askthread: ${(error as Error).message}`);
  }
}
