import { type HistoryEntry, objectOf } from "@askthread/task-history";
import { entriesOfFile } from "../history/transcripts/decoder.ts";
import { FileTranscript } from "../history/transcripts/file-transcript.ts";
import { datedFiles, findInHead, pathsIn, sameFolderAs } from "../history/transcripts/search.ts";
import type { Listed, TranscriptStore } from "../history/transcripts/transcript.ts";
import { JOURNALS, journalOf } from "./opencode-journal.ts";

function textIn({ info }: HistoryEntry, field: string): string | undefined {
  const value = objectOf(info)[field];
  return typeof value === "string" ? value : undefined;
}

async function titleOf(file: string): Promise<string> {
  let title = "";
  for await (const entries of entriesOfFile(file))
    for (const entry of entries) title = textIn(entry, "title") ?? title;
  return title;
}

export const opencodeTranscripts: TranscriptStore = {
  async recent(folder, limit) {
    const isHere = sameFolderAs(folder);
    const listed: Listed[] = [];
    for (const { file, changedAt } of await datedFiles(await pathsIn(JOURNALS))) {
      const startedIn = await findInHead(file, (entry) => textIn(entry, "directory"));
      if (!startedIn || !(await isHere(startedIn))) continue;
      const firstPrompt = await titleOf(file).catch(() => "");
      listed.push({ transcript: new FileTranscript(file), changedAt, firstPrompt });
      if (listed.length === limit) break;
    }
    return listed;
  },

  async find({ id }) {
    const [found] = await datedFiles([journalOf(id)]);
    return found && new FileTranscript(found.file);
  },
};
