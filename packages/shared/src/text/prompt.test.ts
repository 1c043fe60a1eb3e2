import { expect, test } from "vitest";
import { plainPrompt, promptSpans } from "./prompt.ts";

const drawn = (prompt) =>
  promptSpans(prompt)
    .map(({ text, bold, code }) => (bold || code ? `<${bold ? "b" : ""}${code ? "c" : ""} ${text}>` : text))
    .join("");

test.each([
  ["Merge **both** fixes into `main`?", "Merge <b both> fixes into <c main>?"],
  ["**両方**の修正を`main`に入れますか？", "<b 両方>の修正を<c main>に入れますか？"],
  ["Run `echo **hi** > __a__`?", "Run <c echo **hi** > __a__>?"],
  ["**Drop `users` now**.", "<b Drop ><bc users><b  now>."],
  ["Run `` echo `whoami` ``?", "Run <c echo `whoami`>?"],
  ["Run:\n```sh\nrm **a**\n```", "Run:\n<c sh\nrm **a**\n>"],
])("%j is styled", (prompt, styled) => {
  expect(drawn(prompt)).toBe(styled);
});

test.each([
  "rm *.log *.tmp",
  "rm *cache* _tmp_ __init__.py ~a~ ~~b~~",
  "Lint src/**/*.ts and lib/**/*.js, **/a/** and **.md **.txt?",
  "Is 2**3**4 what f(**kwargs, **options) gives?",
  "Set USER=`whoami` or a lone ` tick?",
  "Open [this](https://example.com/a) <b>now</b> &amp; \\*later\\*",
])("%j stays as typed", (prompt) => {
  expect(promptSpans(prompt)).toEqual([{ text: prompt, bold: false, code: false }]);
  expect(plainPrompt(prompt)).toBe(prompt);
});

test("without styles, code keeps its backticks", () => {
  expect(plainPrompt("Merge **both** into `main`, then `` a`b ``?")).toBe(
    "Merge both into `main`, then `` a`b ``?",
  );
});
