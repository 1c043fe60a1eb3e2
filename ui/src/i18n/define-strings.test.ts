// @vitest-environment happy-dom
import { markHidden } from "@askthread/shared";
import { expect, test } from "vitest";
import { defineStrings } from "./define-strings.ts";

const t = defineStrings("test", {
  en: { said: "{{name}} said {{what}}", cards_one: "A card", cards_other: "{{count, number}} cards" },
  ja: { said: "{{name}}：{{what}}", cards_other: "{{count}}件" },
});

test("a count picks the plural", () => {
  expect([0, 1, 1200].map((count) => t("cards", { count }))).toEqual(["0 cards", "A card", "1,200 cards"]);
});

test("a value is never read as a placeholder", () => {
  expect(t("said", { name: "{{what}} $&", what: "no" })).toBe("{{what}} $& said no");
});

test("a right-to-left name leaves the sentence's direction alone, and gets no mark for it", () => {
  expect(markHidden(t("said", { name: "דנה", what: "1" }))).toBe("\u200Eדנה\u200E said 1");
});
