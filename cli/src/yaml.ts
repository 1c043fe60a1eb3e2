// YAML as people type it. Whatever YAML would drop or change without a word is refused, or kept as typed.
import { type Document, isScalar, type Node, parseDocument, Scalar, visit } from "yaml";

export type Path = readonly PropertyKey[];
/** Finds the places in a file's data at which text is wanted. */
export type TextPlaces = (data: unknown) => Path[] | Promise<Path[]>;

const QUOTED_LINE_LENGTH = 60;

const lineAt = (text: string, offset: number) => {
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  return { start, indent: /^[ -]*/.exec(text.slice(start, offset))?.[0].length ?? 0 };
};

/** The line itself shows a stray code fence or comment better than the parser's words do. */
function quoteLineAt(text: string, offset: number): string {
  const [line = ""] = text.slice(lineAt(text, offset).start).split("\n", 1);
  return JSON.stringify(line.trim().slice(0, QUOTED_LINE_LENGTH));
}

const isBare = (node: unknown): node is Scalar.Parsed => isScalar(node) && node.type === Scalar.PLAIN;

function keepAsTyped(document: Document, places: Path[]): void {
  for (const path of places) {
    const node = document.getIn(path, true);
    if (isBare(node) && node.value !== null) node.value = node.source;
  }
}

/** A comment has a space after its `#`. "#1041" is a word, and so is "# 1041?" where it ends the question. */
function commentCutsText(text: string, { value, source, range: [start, end] }: Scalar.Parsed): boolean {
  if (typeof value !== "string" && source !== "") return false;
  const following = /([ \t]*)(?:\n( *))?(#.*)/y;
  following.lastIndex = end;
  const [, , indent, comment = ""] = following.exec(text) ?? [];
  if (indent !== undefined && (source === "" || indent.length <= lineAt(text, start).indent)) return false;
  return /^#[^\s#]/.test(comment) || (/^# \d.*[?？]\s*$/.test(comment) && !/[?？]$/.test(source));
}

function checkNothingIsDropped(document: Document, text: string, source: string): void {
  const aliased = new Set<string>();
  visit(document, { Alias: (_key, alias) => void aliased.add(alias.source) });

  function refuse({ range }: Node, what: string): never {
    const offset = range?.[0] ?? 0;
    const line = text.slice(0, offset).split("\n").length;
    throw new Error(`In ${source}, line ${line} (${quoteLineAt(text, offset)}), YAML would drop ${what}`);
  }

  visit(document, {
    Scalar(_key, node) {
      if (!isBare(node)) return;
      if (node.anchor && !aliased.has(node.anchor))
        refuse(node, `"&${node.anchor}". Put the text in quotes.`);
      if (commentCutsText(text, node))
        refuse(node, 'all from "#" on. Put the text in quotes, or if that is a comment, a space after "#".');
    },
  });
}

/** `source` names the text in an error. At `textPlaces`, 1041, 120.50 and true are the text that was typed. */
export async function parseYaml(typed: string, source: string, textPlaces?: TextPlaces): Promise<unknown> {
  const text = typed.replaceAll(/\r\n?/g, "\n");
  const document = parseDocument(text);
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const [firstLine = ""] = fault.message.split("\n");
    throw new Error(`Can't read ${source} as JSON or YAML: ${firstLine} ${quoteLineAt(text, fault.pos[0])}`);
  }
  const read = () => {
    try {
      return document.toJS();
    } catch (error) {
      throw new Error(
        `Can't read ${source}: ${(error as Error).message}. Put text that starts with "*" in quotes.`,
      );
    }
  };
  keepAsTyped(document, (await textPlaces?.(read())) ?? []);
  checkNothingIsDropped(document, text, source);
  return read();
}
