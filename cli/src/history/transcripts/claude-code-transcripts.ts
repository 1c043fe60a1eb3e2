import path from "node:path";
import type { HistoryEntry } from "@askthread/task-history";
import { FileTranscript } from "./file-transcript.ts";
import { datedFiles, findInHead, firstPromptOf, pathsIn, sameFolderAs } from "./search.ts";
import type { Listed, TranscriptStore } from "./transcript.ts";

const isMainTranscript = (file: string) =>
  file.endsWith(".jsonl") && !path.basename(file).startsWith("agent-");

/** Null for a side agent's transcript. */
function folderIn({ cwd, isSidechain }: HistoryEntry): string | null | undefined {
  if (isSidechain === true) return null;
  return typeof cwd === "string" ? cwd : undefined;
}

/** Many folders share one such name, and a long one is cut short. So it decides only where nothing else does. */
const projectNameOf = (folder: string) => folder.replace(/[^a-zA-Z0-9]/g, "-");

export function claudeCodeTranscripts(home: string): TranscriptStore {
  const projects = () => pathsIn(path.join(home, "projects"));
  return {
    async recent(folder, limit) {
      const isHere = sameFolderAs(folder);
      const paths = (await Promise.all((await projects()).map((project) => pathsIn(project)))).flat();
      const listed: Listed[] = [];
      for (const { file, changedAt } of await datedFiles(paths.filter(isMainTranscript))) {
        const startedIn = await findInHead(file, folderIn);
        const isNamedSo =
          startedIn === undefined && path.basename(path.dirname(file)) === projectNameOf(folder);
        if (!(startedIn ? await isHere(startedIn) : isNamedSo)) continue;
        const firstPrompt = await firstPromptOf(new FileTranscript(file));
        // Without either, it holds only notes on a conversation that never began.
        if (!startedIn && !firstPrompt) continue;
        listed.push({ transcript: new FileTranscript(file), changedAt, firstPrompt });
        if (listed.length === limit) break;
      }
      return listed;
    },

    async find({ id }) {
      const [found] = await datedFiles(
        (await projects()).map((project) => path.join(project, `${id}.jsonl`)),
      );
      return found && new FileTranscript(found.file);
    },
  };
}
