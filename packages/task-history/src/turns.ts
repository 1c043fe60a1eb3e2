import type { PlanItem, TurnState } from "./task.ts";

const MAX_EARLIER_PLANS = 200;
const MAX_EARLIER_CHARACTERS = 256 * 1024;
/** What an item takes in a saved state, beside its subject. */
const ITEM_CHARACTERS = 40;

const sizeOf = (items: PlanItem[]) =>
  items.reduce((size, { subject }) => size + subject.length + ITEM_CHARACTERS, 0);

/** Counts a conversation's turns, and keeps the plans that a rollback may return to. */
export class Turns {
  #count: number;
  #rank: number;
  #forgotten: number;
  readonly #earlier: [turn: number, PlanItem[]][];

  constructor({ count, rank, forgotten, earlier }: TurnState) {
    this.#count = count;
    this.#rank = rank;
    this.#forgotten = forgotten;
    this.#earlier = [...earlier];
  }

  finish(): TurnState {
    return { count: this.#count, rank: this.#rank, earlier: this.#earlier, forgotten: this.#forgotten };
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
    const first = this.#earlier.findIndex(([turn]) => turn > this.#count);
    const plan = first < 0 ? undefined : this.#earlier.splice(first)[0]?.[1];
    if (this.#forgotten <= this.#count) return plan;
    this.#forgotten = this.#count;
    return [];
  }
}
