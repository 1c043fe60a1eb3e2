import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KeyPace } from "./key-pace.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("keys are close only without a pause between them", () => {
  const pace = new KeyPace();
  const after = (ms) => vi.advanceTimersByTime(ms) && pace.press();
  expect([0, 120, 900, 120].map(after)).toEqual([false, true, false, true]);
});

test("each key puts off the quiet", async () => {
  const pace = new KeyPace();
  const isQuiet = vi.fn();
  pace.quietFor(500).then(isQuiet);
  for (let keys = 0; keys < 5; keys++) {
    await vi.advanceTimersByTimeAsync(400);
    pace.press();
  }
  await vi.advanceTimersByTimeAsync(499);
  expect(isQuiet).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(isQuiet).toHaveBeenCalled();
});
