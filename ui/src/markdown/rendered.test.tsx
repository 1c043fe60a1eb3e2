// @vitest-environment happy-dom
import fc from "fast-check";
import { Tokenizer } from "marked";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EVERY_SHAPE, markdownSample } from "../../testing/markdown-samples.ts";
import Rendered from "./rendered.tsx";

const htmlOf = (text) => renderToStaticMarkup(<Rendered text={text} />);
const elementsIn = (html) => html.match(/<(?!wbr|span data-marked)[a-z]/g).length;
const showsSource = (text) => htmlOf(text).includes('<pre class="code-block">');

function drawn(text) {
  const page = document.createElement("div");
  page.innerHTML = htmlOf(text);
  return page;
}
const all = (text, selector) => [...drawn(text).querySelectorAll(selector)].map((each) => each.textContent);

describe("what a text holds", () => {
  test("is all shown, word for word, and mostly as Markdown", () => {
    let asSource = 0;
    fc.assert(
      fc.property(markdownSample, ({ text, words }) => {
        const shown = htmlOf(text).replace(/<[^>]*>/g, "");
        expect(words.filter((word) => !shown.includes(word))).toEqual([]);
        expect(shown).not.toContain("\u202E");
        if (!text.includes("> - > - ") && showsSource(text)) asSource++;
      }),
      { seed: 15, numRuns: 600 },
    );
    expect(asSource).toBeLessThan(60);
  });

  test("is shown as source only where it is nested too deeply", () => {
    expect(all(EVERY_SHAPE.text, "pre.code-block")).toEqual([expect.stringMatching(/^(> - ){10}w\d+x$/)]);
  });

  test.each([
    ["Safe[^1].\n\n[^1]: Unless", "Safe[^1].[^1]: Unless"],
    ['[Docs](https://a.example/x "Read me")', "Docs (https://a.example/x) “Read me”"],
    ["[https://a.example](https://b.example)", "https://a.example (https://b.example)"],
    ["[Pay](https://a.example@b.example/)", "Pay (https://a.example@b.example/) → b.example"],
    ["<https://\u0430pple.example>", "https://\u0430pple.example → xn--pple-43d.example"],
    ["[Run](javascript:alert(1))", "Run (javascript:alert(1))"],
    ["Clone git@example.com:a/b", "Clone git@example.com:a/b"],
    ["[a]\n\n[a]: /one\n[a]: /two", "a (/one)[a]: /one[a]: /two"],
    ["1. a\n5. b\n09. c", "1. a5. b09. c"],
    ["|a|\n|-|\n|b|c|$|", "abc$"],
    ["```sh then rm\nls\n```", "sh then rmls"],
    ["&lt;b&gt; &amp;lt; &#38;lt; &nothing; &#x202E;a&#8203;", "<b> &lt; &lt; &nothing; ‹U+202E›a‹U+200B›"],
    ["`a\u200Bb` <i\u202E>", "a‹U+200B›b <i‹U+202E›>"],
    ["```\nrm -rf /\rls\n```", "```\nrm -rf /‹U+000D›ls\n```"],
    ["# a\uFEFF", "# a‹U+FEFF›"],
  ])("%j reads %j", (text, shown) => {
    expect(drawn(text).textContent).toBe(shown);
  });

  test.each([
    "rm *cache* _build_",
    "Edit __init__.py and __main__",
    "git diff HEAD~1..HEAD~2",
    "ls src/**/a/**/b; echo 2**3**4 5*6*7",
    "find . -name \\*.log -exec rm {} \\;",
    "del C:\\Users\\.ssh \\\\server\\$share",
  ])("keeps every sign of %s", (command) => {
    expect(drawn(command).textContent).toBe(command);
    expect(all(command, "strong, del")).toEqual([]);
  });

  test("keeps the backslash that continues a line, and drops marks that are only style", () => {
    expect(drawn("rm a \\\nb").textContent).toBe("rm a \\b");
    const text = "**Risk:** low, (**`main`**), __two words__, ~~old~~ and これは**重要**です. **a *b* c**.";
    expect(drawn(text).textContent).toBe("Risk: low, (main), two words, old and これは重要です. a *b* c.");
    expect(all(text, "strong, del, em")).toEqual([
      "Risk:",
      "main",
      "two words",
      "old",
      "重要",
      "a *b* c",
      "*b*",
    ]);
  });

  test("has links only to safe addresses", () => {
    const links = drawn("[a](javascript:a) [b](data:b) [c][d] ![e](https://e.example)\n\n[d]: mailto:d");
    expect([...links.querySelectorAll("a, img")].map((each) => each.getAttribute("href"))).toEqual([
      "mailto:d",
      "https://e.example/",
    ]);
  });

  test.each(["", " ", "- "])("is literal in a fence that follows %j", (before) => {
    const command = "rm **a** _b_\n\n# [c](d) &amp; \\*\n```\n\n> e";
    const indent = before === "- " ? "\n  " : "\n";
    const text = `${before}\`\`\`\`\n${command}\n\`\`\`\``.replaceAll("\n", indent);
    expect(all(`Run:\n\n${text}\n\n**Now**`, "pre, strong")).toEqual([command, "Now"]);
  });
});

describe("the cost of drawing", () => {
  test("a table has the cells that were typed", () => {
    const text = `${"|a".repeat(300)}|\n${"|-".repeat(300)}|\n${"b\n".repeat(3000)}`;
    const html = htmlOf(text);
    expect(html.match(/<td/g)).toHaveLength(3000);
    expect(elementsIn(html)).toBeLessThan(2 * text.length);
  });

  test.each(["*a ", "**a *", "_a ", "[", "[a](", "![", "`a ``", "~a ", "<a ", "a@", "\\*"])(
    "a long run of %j never reaches the inline rules, and spoils no other block",
    (piece) => {
      const firstRule = vi.spyOn(Tokenizer.prototype, "escape");
      onTestFinished(() => firstRule.mockRestore());
      const run = `x ${piece.repeat(3000)}`;
      expect(all(`${run}\n\n**b**`, "pre, strong")).toEqual([run, "b"]);
      expect(firstRule).toHaveBeenCalledTimes(2);
    },
  );

  test.each([
    ["quotes", "> ".repeat(10_000)],
    ["lists", "- ".repeat(10_000)],
    ["indented lists", Array.from({ length: 200 }, (_, depth) => `${"  ".repeat(depth)}- a`).join("\n")],
    ["one item's lines", `- a\n${"  b\n".repeat(10_000)}`],
    ["spaces", `a${" ".repeat(20_000)}b`],
  ])("endless %s are shown as their source", (_what, text) => {
    expect(all(`${text} z`, "pre, li, blockquote, p")).toEqual([`${text} z`]);
  });

  test.each([
    ["paragraphs", "a\n\n"],
    ["list items", "- a\n"],
    ["hidden characters", "a\u200B"],
    ["references to a long address", "[a]\n\n"],
  ])("a document full of %s has a bounded page, and its last word", (_what, piece) => {
    const text = `[a]: /${"b".repeat(490)}\n\n${piece.repeat(520_000 / piece.length)}\n\nlast`;
    const html = htmlOf(text);
    expect(elementsIn(html)).toBeLessThan(21_000);
    expect(html.length).toBeLessThan(16 * text.length);
    expect(html).toContain("last");
  });

  test("an ordinary long document is all drawn", () => {
    const section = `## Step\n\n${"Copy the **orders** table, then check it as [the guide](https://example.com/guide) says. ".repeat(5)}\n\n- One thing to do\n- Another, with \`code\`\n\n`;
    expect(showsSource(section.repeat(350))).toBe(false);
  });
});
