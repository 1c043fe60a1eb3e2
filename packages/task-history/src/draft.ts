import {
  EMPTY_TASK_STATE,
  type HistoryFormat,
  type OpenCall,
  type PlanItem,
  type Task,
  type TaskState,
} from "./task.ts";
import { Turns } from "./turns.ts";

/** Calls that were interrupted never get a result; past this many, the oldest is forgotten. */
const MAX_OPEN_CALLS = 1000;

type ReportedTask = Omit<Task, "description"> & { description?: string };

/** A working copy of the state for one batch of entries. The state it starts from is never changed. */
export class Draft {
  format: HistoryFormat | null;
  nextId: number;
  readonly turns: Turns;
  readonly #base: TaskState;
  readonly #madeUpIds: Set<string>;
  readonly #openCalls: Map<string, OpenCall>;
  readonly #plans: Map<string, PlanItem[]>;
  #copiedTasks: Map<string, Task> | undefined;

  constructor(base: TaskState) {
    this.format = base.format;
    this.nextId = base.nextId;
    this.turns = new Turns(base.turns ?? EMPTY_TASK_STATE.turns);
    this.#base = base;
    this.#madeUpIds = new Set(base.madeUpIds);
    this.#openCalls = new Map(base.openCalls);
    this.#plans = new Map(base.plans);
  }

  /** Copied on first use: most batches hold no task call, and views can then keep what they drew. */
  get #tasks(): Map<string, Task> {
    this.#copiedTasks ??= new Map(this.#base.tasks.map((task) => [task.id, task]));
    return this.#copiedTasks;
  }

  finish(): TaskState {
    return {
      version: this.#base.version,
      format: this.format,
      tasks: this.#copiedTasks ? [...this.#copiedTasks.values()] : this.#base.tasks,
      madeUpIds: [...this.#madeUpIds],
      nextId: this.nextId,
      openCalls: [...this.#openCalls],
      plans: [...this.#plans],
      turns: this.turns.finish(),
    };
  }

  openCall(callId: string, call: OpenCall): void {
    this.#openCalls.set(callId, call);
    for (const oldest of this.#openCalls.keys()) {
      if (this.#openCalls.size <= MAX_OPEN_CALLS) break;
      this.#openCalls.delete(oldest);
    }
  }

  /** The task call that still waits under this id. */
  peekCall(callId: string): OpenCall | undefined {
    return this.#openCalls.get(callId);
  }

  /** The task call that a result belongs to, if it belongs to one. A call is closed only once. */
  closeCall(callId: string): OpenCall | undefined {
    const call = this.#openCalls.get(callId);
    this.#openCalls.delete(callId);
    return call;
  }

  closeCalls(type: OpenCall["type"]): void {
    for (const [callId, call] of this.#openCalls) if (call.type === type) this.#openCalls.delete(callId);
  }

  get(id: string): Task | undefined {
    return this.#tasks.get(id);
  }

  list(): Task[] {
    return [...this.#tasks.values()];
  }

  /** Adds a task under the agent's own id. A plan item that says the same is that task. */
  add(task: Task): void {
    for (const id of this.#madeUpIds) {
      if (this.#tasks.get(id)?.subject !== task.subject) continue;
      this.#madeUpIds.delete(id);
      if (id !== task.id) this.#tasks.delete(id);
      break;
    }
    const inTheWay = this.#madeUpIds.delete(task.id) && this.#tasks.get(task.id);
    if (inTheWay) {
      const id = freeIds(this.#tasks).next().value;
      this.#tasks.set(id, { ...inTheWay, id });
      this.#madeUpIds.add(id);
    }
    this.#tasks.set(task.id, task);
  }

  update(id: string, changes: Partial<Omit<Task, "id">>): void {
    const task = this.#tasks.get(id);
    if (!task) return;
    this.#tasks.set(id, {
      id,
      status: changes.status ?? task.status,
      subject: changes.subject ?? task.subject,
      description: changes.description ?? task.description,
    });
  }

  remove(id: string): void {
    this.#tasks.delete(id);
  }

  restore(tasks: Task[]): void {
    this.#copiedTasks = new Map(tasks.map((task) => [task.id, task]));
    this.#madeUpIds.clear();
  }

  /** Takes over the agent's own listing. Agents clear finished work from theirs; here it stays. */
  reconcile(listed: ReportedTask[]): void {
    const listedIds = new Set(listed.map((task) => task.id));
    for (const { id, status } of this.#tasks.values()) {
      const isGone = !listedIds.has(id) && !this.#madeUpIds.has(id);
      if (isGone && status !== "completed") this.update(id, { status: "deleted" });
    }
    for (const task of listed) this.put(task);
  }

  /** Takes over what the agent reports of one task. */
  put({ id, status, subject, description }: ReportedTask): void {
    if (this.#tasks.has(id) && !this.#madeUpIds.has(id)) this.update(id, { status, subject, description });
    else this.add({ id, status, subject, description: description ?? "" });
  }

  /** As `reconcile`, in a way that a rollback undoes. */
  relist(listed: ReportedTask[]): void {
    this.turns.remember(() => this.list());
    this.reconcile(listed);
  }

  /** Goes back to the plan before the last `count` turns. */
  rollBack(count: number): void {
    const items = this.turns.drop(count);
    if (items?.every((item): item is Task => "id" in item)) this.restore(items);
    else if (items) this.#number(items);
    this.#openCalls.clear();
  }

  replace(items: PlanItem[]): void {
    this.turns.remember(() => this.list().map(({ status, subject }) => ({ status, subject })));
    this.#number(items);
  }

  /** Items are numbered from 1, but one that the agent created earlier keeps its id, for later updates. */
  #number(items: PlanItem[]): void {
    const created = [...this.#tasks.values()].filter((task) => !this.#madeUpIds.has(task.id));
    const createdBySubject = new Map(created.map((task) => [task.subject, task]));
    const earlier = items.map(({ subject }) => {
      const task = createdBySubject.get(subject);
      createdBySubject.delete(subject);
      return task;
    });
    const ids = freeIds(new Set(earlier.map((task) => task?.id)));
    const tasks = items.map(({ status, subject }, index) => ({
      id: earlier[index]?.id ?? ids.next().value,
      status,
      subject,
      description: earlier[index]?.description ?? "",
    }));
    this.restore(tasks);
    for (const [index, task] of tasks.entries()) if (!earlier[index]) this.#madeUpIds.add(task.id);
  }

  /** Sets or removes one of several plans, which are listed one after the other. */
  replacePlan(planId: string, items: PlanItem[]): void {
    if (items.length > 0) this.#plans.set(planId, items);
    else this.#plans.delete(planId);
    this.replace([...this.#plans.values()].flat());
  }
}

function* freeIds(taken: { has(id: string): boolean }): Generator<string, never> {
  for (let id = 1; ; id++) if (!taken.has(String(id))) yield String(id);
}
