import type { AskAndWaitOptions, NewCard } from "@askthread/client";
import type { AnyInteraction } from "@askthread/shared";
import { briefCard, cardInWords, spendsYes, withCaution } from "./card-result.ts";
import type { ToolContext, ToolResult } from "./tool.ts";

/** How long a model may think between two waits. */
const LINGER_SECONDS = 30;

type Options = Pick<AskAndWaitOptions, "issue" | "document" | "decisionKey" | "timeoutSeconds">;

/**
 * Asks or waits, and resolves with the tool's reply. The client's function goes on behind it, and
 * acknowledges what the reply held only once that has gone out.
 */
export function collect(
  { client, job, caller, signal, delivered }: ToolContext,
  start: NewCard | AnyInteraction,
  options: Options,
): Promise<ToolResult> {
  const replied = new AbortController();
  const isConversation = Boolean(job.program);
  const spends = spendsYes(job, "id" in start ? start.decisionKey : options.decisionKey);
  const handOver = (card: AnyInteraction): ToolResult => ({
    message: spends ? cardInWords(card) : withCaution(cardInWords(card), card, job),
    data: briefCard(card),
  });

  return new Promise((resolve, reject) => {
    async function reply(card: AnyInteraction) {
      resolve(handOver(card));
      if (!(await delivered)) throw new Error("The reply didn't go out.");
    }
    client
      .askAndWait("id" in start ? start.id : start, {
        ...options,
        job,
        signal: AbortSignal.any([signal, replied.signal]),
        mergeRepeat: caller.transport === "stdio" ? "in_job" : "if_unattended",
        // A conversation holds its wakes for as long as it is open.
        lingerSeconds: isConversation ? undefined : LINGER_SECONDS,
        once: spends && job.id,
        allowChangedTarget: true,
        onQuestion: (_question, card) => reply(card).finally(() => replied.abort()),
        onResult: reply,
      })
      .then((card) => resolve(handOver(card)), reject);
  });
}
