// The board draws cards that the server has checked, so it runs none of their schemas. A bundler can't know that:
// it keeps every part of an object, and every call. Storybook and `npm run dev` do without this.
import { type ESTree, type Plugin, parseSync } from "vite";

/** The parts of a kind that only the server, the CLI and the tests read. */
const UNREAD = ["payload", "answers", "result", "guide", "plain"];

/** The two objects of `defineKind({…}).implement({…})`. */
function halvesOfKind(value: ESTree.Expression): ESTree.ObjectExpression[] | undefined {
  if (value.type !== "CallExpression" || value.callee.type !== "MemberExpression") return;
  const { object: defined } = value.callee;
  if (
    defined.type !== "CallExpression" ||
    (defined.callee as ESTree.IdentifierReference).name !== "defineKind"
  )
    return;
  const halves = [...defined.arguments, ...value.arguments];
  return halves.every((half) => half.type === "ObjectExpression") ? halves : undefined;
}

function trimmed(source: string, value: ESTree.Expression): string {
  const textOf = ({ start, end }: ESTree.Span) => source.slice(start, end);
  const parts = halvesOfKind(value)?.flatMap(({ properties }) => properties);
  const kept = parts?.filter((part) => !("key" in part && UNREAD.includes(textOf(part.key))));
  return kept ? `{ ${kept.map(textOf).join(", ")} }` : textOf(value);
}

/** Makes each kind a plain object without those parts, and lets any constant of `shared` go if nothing reads it. */
export const trimBoard: Plugin = {
  name: "trim-board",
  enforce: "pre",
  transform: {
    filter: { id: /\/packages\/shared\/src\/.*\.ts$/ },
    handler(source, file) {
      const values = parseSync(file, source)
        .program.body.map((each) => (each.type === "ExportNamedDeclaration" ? each.declaration : each))
        .flatMap((each) => (each?.type === "VariableDeclaration" ? each.declarations : []))
        .flatMap(({ init }) => (init && init.type !== "ArrowFunctionExpression" ? init : []));
      return values.reduceRight(
        (code, value) =>
          `${code.slice(0, value.start)}/* @__PURE__ */ (() => (${trimmed(source, value)}))()${code.slice(value.end)}`,
        source,
      );
    },
  },
};
