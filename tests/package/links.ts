import { readFileSync } from "node:fs";
import path from "node:path/posix";

const proseOf = (file) => readFileSync(file, "utf8").replace(/^ *(`{3,}).*?^ *\1/gms, "");

/** Inline links and images, link definitions, and HTML's. */
const LINK = /\]\(<?([^\s)>]+)|^\[[^\]]+\]: +(\S+)|\b(?:href|src|srcset)="([^"]+)"/gm;

export const relativeLinksOf = (file) =>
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

/** Whether a link in the page `from` leads to one of the `packed` files, or a folder of them. */
export function resolves(link, from, packed) {
  const [address, anchor] = decodeURI(link).split("#");
  const target = address ? path.join(path.dirname(from), address) : from;
  if (!packed.includes(target)) return packed.some((file) => file.startsWith(path.join(target, "/")));
  return !anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor);
}
