import type { PlanItem, TurnState } from "./task.ts";

const MAX_EARLIER_PLANS = 200;
const MAX_EARLIER_CHARACTERS = 256 * 1024;
/** What an item takes in a saved state, beside its subject. */
const ITEM_CHARACTERS = 40;

const MAX_NAMES = 2000;
/** Enough of a random id to tell it from the others. */
const NAME_CHARACTERS = 12;

const sizeOf = (items: (PlanItem & { description?: string })[]) =>
  items.reduce(
    (size, { subject, description = "" }) => size + subject.length + description.length + ITEM_CHARACTERS,
    0,
  );

/** Counts a conversation's turns, and keeps the plans that a rollback may return to. */
export class Turns {
  #count: number;
  #rank: number;
  #forgotten: number;
  readonly #earlier: [turn: number, PlanItem[]][];
  readonly #names: string[];

  constructor({ count, rank, forgotten, earlier, names = [] }: TurnState) {
    this.#count = count;
    this.#rank = rank;
    this.#forgotten = forgotten;
    this.#earlier = [...earlier];
    this.#names = [...names];
  }

  finish(): TurnState {
    return {
      count: this.#count,
      rank: this.#rank,
      earlier: this.#earlier,
      forgotten: this.#forgotten,
      names: this.#names,
    };
  }

  /**
   * A format may give several signs of one turn, the least reliable first. Only those of the highest
   * rank so far count, and this says whether the sign did.
   */
  start(rank: number): boolean {
    if (rank < this.#rank) return false;
    if (rank === this.#rank || this.#count === 0) this.#count++;
    this.#rank = rank;
    return true;
  }

  /** Starts a turn, unless one has this name already. Says whether it did. */
  startNamed(name: string): boolean {
    if (this.#names.includes(name.slice(-NAME_CHARACTERS))) return false;
    if (this.#names.push(name.slice(-NAME_CHARACTERS)) > MAX_NAMES) this.#names.shift();
    this.#count++;
    return true;
  }

  /** How many turns there are from the named one on. All of them, if none has that name. */
  since(name: string): number {
    const at = this.#names.lastIndexOf(name.slice(-NAME_CHARACTERS));
    return at < 0 ? this.#count : this.#names.length - at;
  }

  /** Whether a later turn than the named one has changed the plan. */
  changedAfter(name: string): boolean {
    return (this.#earlier.at(-1)?.[0] ?? 0) > this.#count - this.since(name) + 1;
  }

  /** Call it before each change of the plan. */
  remember(currentPlan: () => PlanItem[]): void {
    if (this.#count === 0 || this.#earlier.at(-1)?.[0] === this.#count) return;
    this.#earlier.push([this.#count, currentPlan()]);
    let size = this.#earlier.reduce((sum, [, items]) => sum + sizeOf(items), 0);
    // The latest stays whatever its size: it is no larger than a list that was just held.
    for (const [turn, items] of this.#earlier.slice(0, -1)) {
      if (this.#earlier.length <= MAX_EARLIER_PLANS && size <= MAX_EARLIER_CHARACTERS) break;
      this.#earlier.shift();
      this.#forgotten = turn;
      size -= sizeOf(items);
    }
  }

  /** Drops the last turns. Returns the plan before them if they changed it, or none if that is forgotten. */
  drop(turns: number): PlanItem[] | undefined {
    this.#count = Math.max(0, this.#count - turns);
    this.#names.splice(Math.max(0, this.#names.length - turns));
    const first = this.#earlier.findIndex(([turn]) => turn > this.#count);
    const plan = first < 0 ? undefined : this.#earlier.splice(first)[0]?.[1];
    if (this.#forgotten <= this.#count) return plan;
    this.#forgotten = this.#count;
    return [];
  }
}
