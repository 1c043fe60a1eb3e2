// Marked's parser, changed to drop nothing and to pay for its work first: some of its rules are quadratic.
import { Lexer, type Links, type Token, Tokenizer, type Tokens, type TokensList } from "marked";
import { type Allowance, TooCostly } from "./allowance.ts";
import { LONGEST_PIECE } from "./long-text.tsx";

const DEEPEST_NESTING = 8;
const MOST_DEFINITIONS = 200;

/** Each of these may send a rule to the end of its paragraph. */
const INLINE_MARKS = /[*_~`[\]<\\@(]/g;
/** A rule may try again from each character of one of these. */
const LONG_RUNS = /[ \t\n]{32,}|[!-~]{32,}|[ \t!-/:-@[-`{-~]{32,}/g;

const DEFINITION = /^ {0,3}\[([^\]\n^][^\]\n]{0,99})\]: {0,8}((?:https?:\/\/|mailto:|\/)\S{1,500})(?!\S)/gm;

/** Where `[label]` leads. The lines that say so stay in the text, like any other. */
export function definitionsIn(text: string): Links {
  const links: Links = Object.create(null);
  for (const [, label = "", href = ""] of [...text.matchAll(DEFINITION)].slice(0, MOST_DEFINITIONS))
    links[label.toLowerCase()] ??= { href };
  return links;
}

function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

class WholeTokenizer extends Tokenizer {
  allowance: Allowance;

  constructor(allowance: Allowance) {
    super();
    this.allowance = allowance;
  }

  /** Marked would swallow a definition, and takes a footnote for one. */
  override def(): undefined {}

  /** A definition's own label stays as typed. */
  override reflink(source: string, links: Links): ReturnType<Tokenizer["reflink"]> {
    return /^\[[^\]]{1,100}\]:/.test(source) ? undefined : super.reflink(source, links);
  }

  /** Inside a list this is tried on every line, and reads to the paragraph's end. */
  override lheading(source: string): Tokens.Heading | undefined {
    const end = source.indexOf("\n\n");
    this.allowance.spend(end < 0 ? source.length : end);
    return super.lheading(source);
  }

  /** A row has the cells that were typed. Marked would drop the surplus, and fill every short row up. */
  override table(source: string): Tokens.Table | undefined {
    const [raw, header, rule, body = ""] = this.rules.block.table.exec(source) ?? [];
    this.allowance.spend(raw?.length ?? 0);
    const table = raw ? super.table(`${header}\n${rule}`) : undefined;
    if (!raw || !table) return;
    const cell = (text: string, column: number): Tokens.TableCell => ({
      text,
      tokens: this.lexer.inline(text),
      header: false,
      align: table.align[column] ?? null,
    });
    const rows = body.split("\n").filter((row) => row.trim());
    return { ...table, raw, rows: rows.map((row) => cellsOf(row).map(cell)) };
  }
}

class PayingLexer extends Lexer {
  allowance: Allowance;
  depth = 0;

  constructor(allowance: Allowance) {
    super({ gfm: true, breaks: true, tokenizer: new WholeTokenizer(allowance) });
    this.allowance = allowance;
  }

  nested<Result>(steps: number, read: () => Result): Result {
    if (this.depth > DEEPEST_NESTING) throw new TooCostly();
    this.allowance.spend(steps);
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): TokensList {
    const steps = 200 + 2 * source.length;
    return this.nested(steps, () => super.blockTokens(source, tokens, clipped) as TokensList);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    if (source.length > LONGEST_PIECE) throw new TooCostly();
    const marks = source.match(INLINE_MARKS)?.length ?? 0;
    return this.nested(50 + marks * (source.length + 4 * marks), () => super.inlineTokens(source, tokens));
  }
}

/** The tokens of one block. Throws `TooCostly` rather than overspend. */
export function parseBlock(block: string, links: Links, allowance: Allowance): Token[] {
  const isFence = /^(?:`{3,}[^`\n]*\n|~~~)/.test(block);
  const scanned = isFence ? (block.split("\n", 1)[0] ?? "") : block;
  allowance.spend((scanned.match(LONG_RUNS) ?? []).reduce((sum, run) => sum + run.length ** 2, 0));
  const lexer = new PayingLexer(allowance);
  lexer.tokens.links = links;
  return lexer.lex(block);
}
