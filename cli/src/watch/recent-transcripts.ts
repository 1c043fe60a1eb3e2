import { loadCodingAgents } from "../coding-agents/registry.ts";
import { newestFirst } from "../history/transcripts/search.ts";
import type { Listed } from "../history/transcripts/transcript.ts";

const MAX_OFFERED = 20;

export type Offer = Listed & { agent: string };

/** The latest conversations of the agents that were started in `folder`, newest first. */
export async function recentTranscripts(folder: string): Promise<Offer[]> {
  const found = [...(await loadCodingAgents()).values()].map(async ({ title, transcripts }) => {
    const listed = (await transcripts?.recent(folder, MAX_OFFERED)) ?? [];
    return listed.map((one) => ({ ...one, agent: title }));
  });
  return (await Promise.all(found)).flat().sort(newestFirst).slice(0, MAX_OFFERED);
}
