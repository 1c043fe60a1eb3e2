import { expect, test } from "vitest";
import { runsOf } from "./search.ts";

test("each word is marked where it stands, whatever its width", () => {
  expect(runsOf("ｻｰﾊﾞｰ is DOWN, down", ["down", "サーバー"])).toEqual([
    { text: "ｻｰﾊﾞｰ", isFound: true },
    { text: " is ", isFound: false },
    { text: "DOWN", isFound: true },
    { text: ", ", isFound: false },
    { text: "down", isFound: true },
  ]);
});
