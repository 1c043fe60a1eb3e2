// Marked only parses. Its tokens become React elements here, so no text ever reaches the page as HTML.
import { ImageIcon } from "lucide-react";
import type { MarkedToken, Token, Tokens } from "marked";
import { Fragment, type ReactNode } from "react";
import { OutLink } from "../components/out-link.tsx";
import { defineStrings } from "../i18n/define-strings.ts";
import { type Allowance, TooCostly } from "./allowance.ts";
import { withEntitiesRead } from "./entities.ts";
import { isOnlyStyle } from "./is-only-style.ts";
import { LONGEST_PIECE, LongText } from "./long-text.tsx";
import { drawTable } from "./table.tsx";

const t = defineStrings("markdown", {
  en: { image: "Image", done: "Done", open: "Not done" },
  ja: { image: "画像", done: "完了", open: "未完了" },
});

/** Draws one block, and keeps account of what that shows. */
export class Drawing {
  shown = "";
  #allowance: Allowance;
  #isInLink = false;

  constructor(allowance: Allowance) {
    this.#allowance = allowance;
  }

  all(tokens: Token[]): ReactNode {
    this.#allowance.addElements(tokens.length);
    return tokens.map((token, index) => (
      <Fragment key={index}>{this.#one(token as MarkedToken, tokens[index - 1], tokens[index + 1])}</Fragment>
    ));
  }

  #show(text: string): string {
    // A short reference may stand for a long address, many times over.
    this.#allowance.spend(10 * text.length);
    this.shown += text;
    return text;
  }

  #link(token: Tokens.Link | Tokens.Image): ReactNode {
    const isNested = this.#isInLink;
    if (!/^!?\[/.test(token.raw)) {
      const typed = this.#show(token.text);
      return isNested ? typed : <OutLink href={token.href} typed={typed} />;
    }
    const href = this.#show(withEntitiesRead(token.href));
    this.#isInLink = true;
    const words = this.all(token.tokens);
    this.#isInLink = isNested;
    // Fetching an image would tell its host who read the card, and when.
    const image = token.type === "image" && (
      <>
        <ImageIcon className="mr-1 inline align-text-bottom" />
        {token.text ? words : t("image")}
      </>
    );
    const label = image || (token.text && token.text !== href ? words : undefined);
    const reference = /\](\[[^[\]]+\])$/.exec(token.raw)?.[1];
    this.#allowance.addElements(2);
    return (
      <>
        {isNested ? (
          <>
            {label} ({href})
          </>
        ) : (
          <OutLink href={href}>{label}</OutLink>
        )}
        {reference && ` ${this.#show(reference)}`}
        {token.title && ` “${this.#show(withEntitiesRead(token.title))}”`}
      </>
    );
  }

  #item({ raw, task, tokens }: Tokens.ListItem): ReactNode {
    // As typed: a browser would count 1, 5, 9 as 1, 2, 3.
    const number = /^\s*(\d+[.)])/.exec(raw)?.[1];
    if (!number) return <li className={task ? "list-none" : undefined}>{this.all(tokens)}</li>;
    this.#allowance.addElements(2);
    return (
      <li>
        <span className="text-muted tabular-nums">{this.#show(number)} </span>
        <div>{this.all(tokens)}</div>
      </li>
    );
  }

  #styled(token: Tokens.Strong | Tokens.Em | Tokens.Del, before?: Token, after?: Token): ReactNode {
    const words = this.all(token.tokens);
    if (isOnlyStyle(token, before?.raw, after?.raw)) return <token.type>{words}</token.type>;
    const mark = token.raw.slice(0, (token.raw.length - token.text.length) / 2);
    // Nothing tells a stressed word from `rm *cache*`, so it is both slanted and left its marks.
    const Around = token.type === "em" ? "em" : Fragment;
    return (
      <Around>
        {mark}
        {words}
        {mark}
      </Around>
    );
  }

  #one(token: MarkedToken, before?: Token, after?: Token): ReactNode {
    switch (token.type) {
      case "space":
      case "def":
        return null;
      case "text":
        return token.tokens ? this.all(token.tokens) : this.#show(withEntitiesRead(token.raw));
      case "escape":
        // The backslash may be a command's or a path's: `find -name \*.log`, `C:\Users\.ssh`.
        return this.#show(token.raw);
      case "html":
        if (token.raw.length > LONGEST_PIECE) throw new TooCostly();
        return token.block ? <p>{this.#show(token.raw.trimEnd())}</p> : this.#show(token.raw);
      case "paragraph":
        return <p>{this.all(token.tokens)}</p>;
      case "heading": {
        // Below the headings of the page and the card.
        const Heading = `h${Math.min(token.depth + 2, 6)}` as "h3";
        return <Heading>{this.all(token.tokens)}</Heading>;
      }
      case "blockquote":
        return <blockquote dir="auto">{this.all(token.tokens)}</blockquote>;
      case "strong":
      case "em":
      case "del":
        return this.#styled(token, before, after);
      case "br":
        return (
          <>
            {token.raw.trim()}
            <br />
          </>
        );
      case "hr":
        return <hr />;
      case "codespan":
        return <code>{this.#show(token.text)}</code>;
      case "code":
        return (
          <div className="code-block">
            {token.lang && <div className="mb-1 text-muted text-xs">{this.#show(token.lang)}</div>}
            <pre>
              <LongText text={this.#show(token.text)} />
            </pre>
          </div>
        );
      case "list":
        return token.ordered ? (
          <ol dir="auto">{this.all(token.items)}</ol>
        ) : (
          <ul dir="auto">{this.all(token.items)}</ul>
        );
      case "list_item":
        return this.#item(token);
      case "checkbox":
        this.#show(token.raw);
        return (
          <input
            type="checkbox"
            className="mr-1.5"
            checked={token.checked}
            disabled
            aria-label={t(token.checked ? "done" : "open")}
          />
        );
      case "table":
        this.#allowance.addElements(
          token.rows.reduce((sum, row) => sum + 1 + 2 * row.length, token.header.length),
        );
        return drawTable(token, (cell) => this.all(cell.tokens));
      case "link":
      case "image":
        return this.#link(token);
    }
  }
}
