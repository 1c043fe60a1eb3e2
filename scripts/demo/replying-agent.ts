import type { Client } from "../../packages/client/src/index.ts";
import { detailsOf, endingOf, reasonOf, summaryOf, type Wake } from "../../packages/shared/src/index.ts";

const LINES_QUOTED = 8;

/** Repeats what was heard, to show that the whole answer reached the agent. */
function replyTo({ reason, interaction: card }: Wake): string | undefined {
  if (reason === "issue_commented")
    return card ? "I'm only a demo, so I can't say. The card is still open." : "Noted, thanks.";
  if (!card) return undefined;
  if (card.status === "pending") return "I have that part, and I'll wait for the rest.";
  if (endingOf(card)) return `That card ended without an answer (${summaryOf(card)}), so I won't act on it.`;
  const details = detailsOf(card).map(({ label, text }) => `- ${[label, text].filter(Boolean).join(" → ")}`);
  const remarks = [reasonOf(card), card.result?.note].filter(Boolean).map((words) => `> ${words}`);
  const next = card.status === "rejected" ? "I'll leave it there." : "Carrying on.";
  return [`Got it: **${summaryOf(card)}**. ${next}`, details.slice(0, LINES_QUOTED).join("\n"), ...remarks]
    .filter(Boolean)
    .join("\n\n");
}

/** An agent's whole loop: wait for wakes, act on each, acknowledge it. */
export async function replyToWakes(agent: Client, signal: AbortSignal): Promise<void> {
  try {
    while (!signal.aborted) {
      for (const wake of await agent.wakes.list({ wait: 50 }, { signal })) {
        const body = replyTo(wake);
        if (body) await agent.comments.add(wake.issueId, { body });
        await agent.wakes.acknowledge(wake.id);
      }
    }
  } catch (error) {
    if (!signal.aborted) console.error(`A demo agent has stopped: ${error}`);
  }
}
