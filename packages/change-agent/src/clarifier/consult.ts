import { maskSecrets } from "@askthread/secrets";
import { generateText, type LanguageModel, type ModelMessage } from "ai";
import type { AppCode } from "./app-code.ts";
import { type Plan, readPlan } from "./plan.ts";
import { describeSituation, INSTRUCTIONS, type Situation } from "./prompt.ts";

const LIMITS = { invalidReplies: 3, reads: 3, callMs: 180_000, outputTokens: 8000 };

type Consultation = { plan: Plan } | { fault: string };

/**
 * Asks the model what to do next. Gives the last fault if its replies stay invalid, and throws if it can't
 * be reached. The schema travels in the prompt, since not every provider honours one sent beside it.
 */
export async function consult(
  model: LanguageModel,
  situation: Situation,
  code: AppCode | null,
  signal: AbortSignal,
): Promise<Consultation> {
  const firstLook = code && { paths: code.paths, files: maskSecrets(await code.read(code.paths)) };
  const content = describeSituation(maskSecrets(situation), firstLook);
  const messages: ModelMessage[] = [{ role: "user", content }];
  let invalidReplies = 0;
  let reads = 0;

  while (true) {
    const { text } = await generateText({
      model,
      system: INSTRUCTIONS,
      messages,
      // Left out, some providers stop at 256 tokens.
      maxOutputTokens: LIMITS.outputTokens,
      // The wake is the retry: it comes again until it is acknowledged.
      maxRetries: 0,
      timeout: LIMITS.callMs,
      abortSignal: signal,
    });
    // Anthropic refuses a message with no text.
    messages.push({ role: "assistant", content: text.trim() || "(nothing)" });

    const reading = readPlan(text, situation.request);
    if ("plan" in reading && reading.plan.readFiles.length === 0) return reading;
    if ("plan" in reading && code && reads++ < LIMITS.reads) {
      messages.push({
        role: "user",
        content: JSON.stringify({ files: maskSecrets(await code.read(reading.plan.readFiles)) }),
      });
      continue;
    }
    const fault = "fault" in reading ? reading.fault : "No more files can be read. Leave readFiles empty.";
    if (++invalidReplies === LIMITS.invalidReplies) return { fault };
    messages.push({ role: "user", content: `${fault}\nSend the whole JSON object again.` });
  }
}
