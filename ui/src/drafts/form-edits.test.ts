import { describe, expect, test } from "vitest";
import { afterStoring } from "./form-edits.ts";

describe("a draft that a second tab has added to and sent again", () => {
  const first = { key: "a", sent: { body: "Hello" } };
  const second = { key: "a", sent: { body: "Hello there" } };
  const edits = { body: { value: "Hello there", base: "", sent: "Hello there" } };

  test("keeps what the stored try didn't have", () => {
    expect(afterStoring(first, { key: "a", edits }, true)).toEqual({ body: { value: "there", base: "" } });
    expect(afterStoring(first, { key: "a", edits }, false)).toEqual({
      body: { value: "Hello there", base: "Hello" },
    });
  });

  test("ends with the second try, even if the first one's reply has changed its key", () => {
    expect(afterStoring(second, { key: "b", edits }, true)).toStrictEqual({ body: undefined });
    const left = { body: { value: "Hello there", base: "Hello" } };
    expect(afterStoring(second, { key: "b", edits: left }, false)).toStrictEqual({ body: undefined });
  });

  test("leaves the next draft alone, though it has the same words", () => {
    const next = { body: { value: "Hello", base: "" } };
    expect(afterStoring(first, { key: "b", edits: next }, true)).toBeUndefined();
  });
});
