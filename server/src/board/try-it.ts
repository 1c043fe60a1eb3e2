import {
  askSchema,
  type Locale,
  parseInput,
  Refusal,
  requestConfirmation,
  translations,
} from "@askthread/shared";
import { principalFor } from "../access/authenticate.ts";
import { askOnNewIssue } from "../cards/ask.ts";
import { listAgents } from "../companies/agents.ts";
import type { Services } from "../platform/services.ts";

const WORDS = translations({
  en: {
    askerLabel: "Try it",
    prompt: "Ready to let your agents ask here?",
    detailsMarkdown:
      "This is a real card. An agent that asks one stops until you answer, then carries on. No work waits on this one, so either button is safe.",
  },
  ja: {
    askerLabel: "お試し",
    prompt: "エージェントからの質問をここで受け取りますか？",
    detailsMarkdown:
      "これは本物のカードです。質問したエージェントは回答を待ち、受け取ると作業を続けます。このカードを待つ作業はないので、どちらを押しても安全です。",
  },
});

/** Has the company's first agent ask a card. */
export async function askSampleCard(services: Services, companyId: string, locale: Locale) {
  const first = (await listAgents(services.db, companyId)).find(({ status }) => status !== "terminated");
  const agent = first && (await principalFor(services.db, { type: "agent", id: first.id }));
  if (!agent)
    throw new Refusal("unprocessable", "This company has no agent to ask. Create one in Settings.", {
      reason: "no_agent",
    });

  const { askerLabel, ...words } = WORDS[locale];
  const ask = parseInput(askSchema, {
    kind: requestConfirmation.name,
    payload: { version: 1, ...words },
    askerLabel,
    // The real agent never asked this, and must not be woken with a "yes" that it could act on.
    continuationPolicy: "none",
  });
  return askOnNewIssue(services, agent, companyId, ask);
}
