// @vitest-environment happy-dom
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { TextDiff } from "./text-diff.tsx";

test.each([
  [10_000, true],
  [250_000, false],
])("100 lines added to %i are compared: %s", (lines, isCompared) => {
  const before = "a\n".repeat(lines);
  const html = renderToStaticMarkup(<TextDiff before={before} after={before + "b\n".repeat(100)} />);
  expect(html.includes("Too much has changed")).toBe(!isCompared);
});
