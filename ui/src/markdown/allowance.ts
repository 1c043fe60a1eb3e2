const STEPS_FOR_ANY_TEXT = 1_000_000;
const STEPS_PER_CHARACTER = 150;
const MOST_ELEMENTS = 20_000;

/** Thrown to give up on a block, which is then shown as its source. */
export class TooCostly extends Error {}

/** What one text may cost. A step is about one character that the parser looks at. */
export class Allowance {
  steps: number;
  elements = MOST_ELEMENTS;

  constructor(text: string) {
    this.steps = STEPS_FOR_ANY_TEXT + STEPS_PER_CHARACTER * text.length;
  }

  get isSpent(): boolean {
    return this.steps < 1000 || this.elements <= 0;
  }

  /** Call it before the work. What is refused costs nothing, so later blocks are still drawn. */
  spend(steps: number): void {
    if (steps > this.steps) throw new TooCostly();
    this.steps -= steps;
  }

  addElements(count: number): void {
    this.elements -= count;
    if (this.elements < 0) throw new TooCostly();
  }
}
