// @vitest-environment happy-dom
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { MultiChoice } from "./multi-choice.tsx";

const options = [
  { id: "site", label: "Site" },
  { id: "login", label: "Login page", parentId: "site" },
  { id: "safari", label: "Safari", parentId: "login" },
  { id: "docs", label: "Docs" },
];

function buttons(search: string, value: string[]) {
  const field = { type: "multi_choice", name: "tasks", options, min: 0, max: options.length };
  const page = document.createElement("div");
  page.innerHTML = renderToStaticMarkup(
    <MultiChoice field={field} value={value} search={search} onSearch={() => {}} onChange={() => {}} />,
  );
  return [...page.querySelectorAll("button")].map(({ textContent }) => textContent);
}

it.each([
  ["", ["site"], ["Select all 4", "Clear"]],
  ["safari", ["docs"], ["Select 1 matching and 2 above them", "Clear 0 matching"]],
  ["safari", ["site"], ["Select 1 matching and 1 above them", "Clear 0 matching"]],
  ["login", ["site", "login", "safari", "docs"], ["Select 1 matching", "Clear 1 matching and 1 under them"]],
])("a tree searched for %j with %j selected says what its buttons also change", (search, value, expected) => {
  expect(buttons(search, value)).toEqual(expected);
});
