import type { HistoryEntry } from "@askthread/task-history";

export type HistoryEvent =
  /** `fraction` says how much of a file has been read. */
  | { type: "entries"; entries: HistoryEntry[]; fraction?: number }
  /**
   * All that was there has been read. `isBlank` when there was no line to judge the format by, and
   * `lacksStart` when the history continues one that can't be found.
   */
  | { type: "caught-up"; isBlank: boolean; lacksStart?: boolean }
  /** The history is another one now, and its entries follow from the start. */
  | { type: "replaced" };

/** One conversation's history, however its agent stores it. */
export type Transcript = {
  name: string;
  /** It is polled, so it must be cheap. */
  changedAt(): Promise<Date | undefined>;
  /** All that is new since the last call, ending in "caught-up". Nothing if nothing is. */
  readNew(): AsyncIterable<HistoryEvent>;
};

export type Listed = { transcript: Transcript; changedAt: Date; firstPrompt: string };

/** Where a coding agent keeps its conversations. */
export type TranscriptStore = {
  /** What says where they are, if the agent doesn't pass it on to its MCP servers. */
  env?: Record<string, string>;
  /** Exactly those that were started in this folder, newest first. */
  recent(folder: string, limit: number): Promise<Listed[]>;
  /** By a card's job. `id` is letters, digits, `-` and `_`. Undefined while nothing of it is saved. */
  find(conversation: { id: string; folder: string }): Promise<Transcript | undefined>;
};
