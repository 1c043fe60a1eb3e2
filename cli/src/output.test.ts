import { expect, test } from "vitest";
import { visibleJson } from "./output.ts";

test("JSON stays exact, and escapes what a reader couldn't see", () => {
  const text = "a\u202Eb\u200Bc\u009B\u{E0041} ‹U+0041› 👩‍🔬 日本語 \\‹U+";
  const json = visibleJson(text);
  expect(json).toBe(
    String.raw`"a\u202eb\u200bc\u009b\udb40\udc41 \u2039U+0041› ${"👩‍🔬 日本語"} \\\u2039U+"`,
  );
  expect(JSON.parse(json)).toBe(text);
});
