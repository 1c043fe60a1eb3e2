import { readFile } from "node:fs/promises";
import path from "node:path";
import { FileTranscript } from "../history/transcripts/file-transcript.ts";
import {
  datedFiles,
  type Found,
  findInHead,
  firstPromptOf,
  pathsIn,
  sameFolderAs,
} from "../history/transcripts/search.ts";
import type { Listed, TranscriptStore } from "../history/transcripts/transcript.ts";

/** A subagent's conversations lie a level deeper. */
const isConversation = (file: string) => /^session-.*\.jsonl$/.test(path.basename(file));

export function geminiCliTranscripts(home: string): TranscriptStore {
  /** Each project has a short name of Gemini CLI's choosing, and a file that says whose it is. */
  async function conversationsIn(folder: string): Promise<Found[]> {
    const isHere = sameFolderAs(folder);
    const paths = (await pathsIn(path.join(home, "tmp"))).map(async (project) => {
      const root = await readFile(path.join(project, ".project_root"), "utf8").catch(() => "");
      return (await isHere(root)) ? pathsIn(path.join(project, "chats")) : [];
    });
    return datedFiles((await Promise.all(paths)).flat().filter(isConversation));
  }

  return {
    async recent(folder, limit) {
      const listed: Listed[] = [];
      for (const { file, changedAt } of await conversationsIn(folder)) {
        const firstPrompt = await firstPromptOf(new FileTranscript(file));
        // Each start makes a file, before anything is said.
        if (firstPrompt) listed.push({ transcript: new FileTranscript(file), changedAt, firstPrompt });
        if (listed.length === limit) break;
      }
      return listed;
    },

    async find({ id, folder }) {
      for (const { file } of await conversationsIn(folder)) {
        if (!file.endsWith(`-${id.slice(0, 8)}.jsonl`)) continue;
        const isIt = (await findInHead(file, ({ sessionId }) => sessionId)) === id;
        // A resume makes a second, empty file with the same id for a moment.
        if (isIt && (await firstPromptOf(new FileTranscript(file)))) return new FileTranscript(file);
      }
      return undefined;
    },
  };
}
