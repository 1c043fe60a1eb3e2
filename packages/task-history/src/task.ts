export const TASK_STATUSES = ["inprogress", "pending", "completed", "deleted"] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];

export type Task = { id: string; status: TaskStatus; subject: string; description: string };

export type HistoryFormat = "yoi" | "claude-code" | "codex" | "gemini-cli" | "opencode" | "acp";

/** An item of a format that sends its whole list each time, without ids. */
export type PlanItem = Pick<Task, "status" | "subject">;

/** A task call whose result has not arrived yet. */
export type OpenCall =
  | { type: "create"; subject: string; description: string }
  | { type: "update"; id?: string; changes: Partial<Omit<Task, "id">> }
  | { type: "replace"; items?: PlanItem[] }
  | { type: "script"; items: PlanItem[] }
  | { type: "list" }
  | { type: "get" }
  /** It has been applied already. `before` is its task as it was, for when the result is a failure. */
  | { type: "applied"; id: string; before?: Task };

/** What a rollback needs. Turns are numbered from 1. */
export type TurnState = {
  count: number;
  /** The rank of the best sign of a new turn that this history has. */
  rank: number;
  /** For each turn that changed the plan, the plan before it. */
  earlier: readonly [turn: number, PlanItem[]][];
  /** The latest turn that was dropped from `earlier`. */
  forgotten: number;
  /** The names of the latest turns, in a format that rolls back to a name. */
  names?: readonly string[];
};

/** All that the reducer remembers. It is plain JSON, so a replay can be saved and resumed anywhere. */
export type TaskState = {
  /** Raised when readers come to use more of a history. A state that was saved before is then rebuilt. */
  version: number;
  /** The format of the first entry that a reader knew. */
  format: HistoryFormat | null;
  tasks: readonly Task[];
  /** The ids that we gave to plan items, as opposed to those that the agent chose. */
  madeUpIds: readonly string[];
  /** The id of the next task, in a format that counts them. */
  nextId: number;
  openCalls: readonly [callId: string, OpenCall][];
  plans: readonly [planId: string, PlanItem[]][];
  turns: TurnState;
};

export const EMPTY_TASK_STATE: TaskState = {
  version: 2,
  format: null,
  tasks: [],
  madeUpIds: [],
  nextId: 1,
  openCalls: [],
  plans: [],
  turns: { count: 0, rank: 0, earlier: [], forgotten: 0 },
};
