// YAML as people type it. Whatever YAML would drop or change without a word is refused, or kept as typed.
import { type Document, isPair, isScalar, type Node, parseDocument, Scalar, visit } from "yaml";

export type Path = readonly PropertyKey[];
/** Finds the places in a file's data at which text is wanted. */
export type TextPlaces = (data: unknown) => Path[] | Promise<Path[]>;

const QUOTED_LINE_LENGTH = 60;
const QUOTE_IT = "Put the text in quotes.";
/** What the parser makes of text such as "Deploy: now?" or "@ops, now?". */
const FAULTS_OF_BARE_TEXT = ["BLOCK_AS_IMPLICIT_KEY", "BAD_SCALAR_START"];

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

/** Returns whether that changed anything. */
function keepAsTyped(document: Document, places: Path[]): boolean {
  const nodes = places.map((path) => document.getIn(path, true)).filter(isBare);
  const misread = nodes.filter(({ value, source }) => value !== null && value !== source);
  for (const node of misread) node.value = node.source;
  return misread.length > 0;
}

const ENDS_SENTENCE = /[.?!。？！]$/;
const ENDS_QUESTION = /[?？]\s*$/;

/** A comment has a space after its `#`. "#1041" is a word, and so is "# 1041" where it goes on with a question. */
function commentCutsText(text: string, node: Scalar.Parsed, isPrompt: boolean): boolean {
  const {
    value,
    source,
    range: [start, end],
  } = node;
  if (typeof value !== "string" && source !== "") return false;
  const following = /([ \t]*)(?:\n( *))?(#.*)/y;
  following.lastIndex = end;
  const [, , indent, comment = ""] = following.exec(text) ?? [];
  if (indent !== undefined && (source === "" || indent.length <= lineAt(text, start).indent)) return false;
  if (/^#+[^\s#]/.test(comment)) return true;
  const signs = [/^# \d+\b/.test(comment), ENDS_QUESTION.test(comment)];
  return !ENDS_SENTENCE.test(source) && (isPrompt ? signs.some(Boolean) : signs.every(Boolean));
}

/** Between brackets a comma ends the text, even in "$5,000". [100,200] is a list all the same. */
function commaCutsNumber(text: string, { source, range: [, end] }: Scalar.Parsed): boolean {
  const [, group] = /^,(\d{3})(?!\d)/.exec(text.slice(end, end + 5)) ?? [];
  return group !== undefined && /\d$/.test(source) && (!/^\d+$/.test(source) || group.startsWith("0"));
}

function checkNothingIsDropped(document: Document, text: string, source: string): void {
  const aliased = new Set<string>();
  visit(document, { Alias: (_key, alias) => void aliased.add(alias.source) });

  function refuse({ range }: Node, what: string): never {
    const offset = range?.[0] ?? 0;
    const line = text.slice(0, offset).split("\n").length;
    throw new Error(`In ${source}, line ${line} (${quoteLineAt(text, offset)}), YAML would ${what}`);
  }

  visit(document, {
    Scalar(role, node, parents) {
      if (!isBare(node)) return;
      const pair = role === "value" ? parents.at(-1) : undefined;
      if (node.anchor && !aliased.has(node.anchor)) refuse(node, `drop "&${node.anchor}". ${QUOTE_IT}`);
      if (node.tag === "!") refuse(node, `drop "!". ${QUOTE_IT}`);
      if (commaCutsNumber(text, node)) refuse(node, `cut the number at its comma. ${QUOTE_IT}`);
      if (pair && typeof node.value === "string" && node.commentBefore)
        refuse(node, 'drop the "#" line above it. Put "|" after the colon, or a comment above its key.');
      if (commentCutsText(text, node, isPair(pair) && String(pair.key) === "prompt"))
        refuse(node, 'drop all from "#" on. Put the text in quotes, or a comment on a line of its own.');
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
    const line = quoteLineAt(text, fault.pos[0]);
    const fix = FAULTS_OF_BARE_TEXT.includes(fault.code) && !line.startsWith('"```') ? `. ${QUOTE_IT}` : "";
    throw new Error(`Can't read ${source} as JSON or YAML: ${firstLine} ${line}${fix}`);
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
  // In rounds, because a rule across fields is checked only once each field is sound.
  while (keepAsTyped(document, (await textPlaces?.(read())) ?? []));
  checkNothingIsDropped(document, text, source);
  return read();
}
