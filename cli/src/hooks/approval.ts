// A prompt that takes a yes or a no.
import { requestConfirmation, TEXT_LIMITS } from "@askthread/shared";
import { type Decision, deny, type Prompt, type Request } from "./prompt.ts";

type Question = { prompt: string; details: string };

/** A code block that its content can't close. */
export function fenced(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}\n${text}\n${fence}`;
}

export function questionFor({ agent, tool, input }: Request): Question {
  const fields = Object.entries(input).map(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return fenced(`${name}:${text.includes("\n") ? "\n" : " "}${text}`);
  });
  return { prompt: `Allow ${agent} to use ${tool}?`, details: fields.join("\n") };
}

/** Nothing is shortened, since a person must see all that they allow. */
export function approval({ prompt, details }: Question, allow: Decision = { behavior: "allow" }): Prompt {
  const fits = details.length <= TEXT_LIMITS.markdown;
  const labels = { acceptLabel: "Allow", rejectLabel: "Deny" };
  return {
    card: {
      kind: requestConfirmation.name,
      payload: { version: 1, prompt, detailsMarkdown: fits ? details : null, ...labels },
    },
    document: fits ? undefined : { title: prompt, body: details },
    decide({ status }, words) {
      if (status !== "accepted") return deny("The person denied this in Askthread.", ...words);
      if (words.length === 0) return allow;
      // An "allow" carries no message, and a note such as "only after 18:00" must not be passed over.
      return deny("The person agrees, but wrote this. Follow it, then try again.", ...words);
    },
  };
}
