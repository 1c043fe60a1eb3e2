import path from "node:path";
import { type HistoryEntry, messagesOf, objectOf } from "@askthread/task-history";
import { idsOf, metaOf, rolloutsIn } from "./codex-rollouts.ts";
import { FileTranscript } from "./file-transcript.ts";
import { datedFiles, findInHead, firstPromptOf, pathsIn, sameFolderAs } from "./search.ts";
import type { HistoryEvent, Listed, Transcript, TranscriptStore } from "./transcript.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** By thread, the rollout that it goes on in. */
function currentRollouts(files: string[]): Map<string, string> {
  const current = new Map<string, string>();
  for (const file of files) {
    const ids = idsOf(file);
    const other = current.get(ids.thread);
    const otherIds = other === undefined ? undefined : idsOf(other);
    const isLater = !otherIds || otherIds.isFirst || (!ids.isFirst && ids.rollout > otherIds.rollout);
    if (isLater) current.set(ids.thread, file);
  }
  return current;
}

/** The folders that a new rollout can appear in, whatever time zone Codex is in. */
const todaysFolders = (sessions: string) =>
  [-DAY_MS, 0, DAY_MS].map((offset) =>
    path.join(sessions, ...new Date(Date.now() + offset).toISOString().slice(0, 10).split("-")),
  );

/** A thread, followed from one rollout into the next. */
class ThreadTranscript implements Transcript {
  readonly name: string;
  readonly #sessions: string;
  #file: string;
  #rollout: FileTranscript;
  #hasMoved = false;

  constructor(sessions: string, file: string) {
    this.name = path.basename(file);
    this.#sessions = sessions;
    this.#file = file;
    this.#rollout = new FileTranscript(file);
  }

  async changedAt(): Promise<Date | undefined> {
    await this.#findRollout();
    return this.#rollout.changedAt();
  }

  async *readNew(): AsyncGenerator<HistoryEvent> {
    await this.#findRollout();
    if (this.#hasMoved) yield { type: "replaced" };
    this.#hasMoved = false;
    yield* this.#rollout.readNew();
  }

  async #findRollout(): Promise<void> {
    const { thread } = idsOf(this.#file);
    const today = (await Promise.all(todaysFolders(this.#sessions).map((each) => pathsIn(each)))).flat();
    const file = currentRollouts([this.#file, ...today.filter((each) => each.includes(thread))]).get(thread);
    // Until its first line is written, it doesn't say what it continues.
    if (!file || file === this.#file || !(await findInHead(file, metaOf))) return;
    this.#file = file;
    this.#rollout = new FileTranscript(file);
    this.#hasMoved = true;
  }
}

/** The folder of a person's own conversation. Null for one that Codex started by itself. */
function folderIn(entry: HistoryEntry): string | null | undefined {
  const meta = metaOf(entry);
  if (typeof meta?.cwd === "string") {
    const { subagent, internal } = objectOf(meta.source);
    return subagent || internal ? null : meta.cwd;
  }
  // Older rollouts name their folder only in a note to the model.
  const note = messagesOf(entry).find(({ text }) => text.startsWith("<environment_context>"));
  return note && /<cwd>(.*)<\/cwd>/.exec(note.text)?.[1];
}

/** Codex keeps every folder's rollouts together, so each has to be opened to see whose it is. */
export function codexTranscripts(home: string): TranscriptStore {
  const sessions = path.join(home, "sessions");
  return {
    env: { CODEX_HOME: path.resolve(home) },

    async recent(folder, limit) {
      const isHere = sameFolderAs(folder);
      const listed: Listed[] = [];
      const current = currentRollouts(await rolloutsIn(sessions));
      for (const { file, changedAt } of await datedFiles([...current.values()])) {
        const startedIn = await findInHead(file, folderIn);
        if (!startedIn || !(await isHere(startedIn))) continue;
        const firstPrompt = await firstPromptOf(new FileTranscript(file));
        listed.push({ transcript: new ThreadTranscript(sessions, file), changedAt, firstPrompt });
        if (listed.length === limit) break;
      }
      return listed;
    },

    async find({ id }) {
      const file = currentRollouts(await rolloutsIn(sessions)).get(id);
      return file === undefined ? undefined : new ThreadTranscript(sessions, file);
    },
  };
}
