const SAME_WORD_MS = 300;

/** How fast the keys come, which is all that tells a terminal whether someone is still typing. */
export class KeyPace {
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  /** Notes a key, and says whether it came as soon after the last as the letters of a word do. */
  press(): boolean {
    const gap = performance.now() - this.#lastKeyAt;
    this.#lastKeyAt = performance.now();
    return gap < SAME_WORD_MS;
  }

  /** Resolves once `ms` have passed from now on without a key. */
  async quietFor(ms: number): Promise<void> {
    for (let left = ms; left > 0; left = this.#lastKeyAt + ms - performance.now())
      await new Promise((resolve) => setTimeout(resolve, left));
  }
}
