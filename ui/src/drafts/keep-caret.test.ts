import { expect, test } from "vitest";
import { placeAfterChange } from "./keep-caret.tsx";

test.each([
  ["One|\nTwo", "One|\nTwo and more"],
  ["One\nTw|o", "One and more\nTw|o"],
  ["One\nThe second| line\nThree", "One more\nThe second| line\nThree more"],
  ["Cut this\nThe second| line\nThree", "The second| line\nThree more"],
  ["Sent. And| then", "And| then"],
  ["a|bc", "|"],
])("the caret stays among its words: %j", (before, after) => {
  const place = placeAfterChange(before.replace("|", ""), after.replace("|", ""), before.indexOf("|"));
  expect(place).toBe(after.indexOf("|"));
});
