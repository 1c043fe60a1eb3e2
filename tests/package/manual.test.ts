import { readFileSync } from "node:fs";
import path from "node:path/posix";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";

let packed;
beforeAll(async () => {
  const { stdout } = await execa("npm", ["pack", "--dry-run", "--json", "--ignore-scripts", "--offline"]);
  packed = JSON.parse(stdout)[0].files.map((file) => file.path);
});

const proseOf = (file) => readFileSync(file, "utf8").replace(/^ *(`{3,}).*?^ *\1/gms, "");

/** Inline links and images, link definitions, and HTML's. */
const LINK = /\]\(<?([^\s)>]+)|^\[[^\]]+\]: +(\S+)|\b(?:href|src|srcset)="([^"]+)"/gm;

const relativeLinksOf = (file) =>
  [
    ...proseOf(file)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(LINK),
  ]
    .map((match) => match.slice(1).find(Boolean))
    .filter((link) => !URL.canParse(link));

const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)|<a id="(.+?)"/gm)].map(
    ([, heading, id]) =>
      id ??
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, "")
        .replaceAll(" ", "-"),
  );

function resolves(link, from) {
  const [address, anchor] = decodeURI(link).split("#");
  const target = address ? path.join(path.dirname(from), address) : from;
  if (!packed.includes(target)) return packed.some((file) => file.startsWith(path.join(target, "/")));
  return !anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor);
}

test("every relative link in the package leads to a file and a heading that it holds", () => {
  const links = packed
    .filter((file) => file.endsWith(".md"))
    .flatMap((from) => relativeLinksOf(from).map((link) => ({ from, link })));

  expect(links).toContainEqual({ from: "README.md", link: "docs/mcp.md" });
  expect(links.filter(({ link, from }) => !resolves(link, from))).toEqual([]);
});

test("the container's build is given all that the package holds", () => {
  const given = readFileSync(".dockerignore", "utf8").split(/\r?\n/);
  const sources = new Set(packed.map((file) => file.split("/")[0]).filter((name) => name !== "dist"));

  expect([...sources].filter((name) => !given.includes(`!${name}`))).toEqual([]);
});
