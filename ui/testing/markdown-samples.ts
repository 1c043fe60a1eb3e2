// Markdown made of words that occur once each, so that a test can ask for every one of them.
import fc from "fast-check";

/** Each `W` becomes a new word. */
const INLINES = [
  "W W",
  "**W** _W_ ~~W~~ `W`",
  "[W](https://example.com/W)",
  '[W](https://example.com/W "W W")',
  "![W](https://example.com/W.png 'W')",
  "[![W](https://example.com/W)](https://example.com/W)",
  "[](https://example.com/W)",
  "[W](javascript:W)",
  "[W](<data:text/W W>)",
  "[W][ref] [ref] [W][W]",
  "W[^W]",
  "<https://example.com/W> www.example.com/W W@example.com",
  '<span hidden title="W">W</span> <!-- W -->',
  "&amp; W &W; &#x202E;W",
  "\\*W\\* W\\",
  "שלום W مرحبا W 日本語 W",
  "W_W_W_W_W_W_W_W_W_W_W_W_W_W_W_W",
  "* _ [ ] ` | W",
];

/** Each `I` becomes one of the inlines. */
const BLOCKS = [
  "I\nI",
  "## I ##",
  "I\n===",
  "---",
  "[^W]: W",
  "[^W]: I\n    I",
  '[ref]: https://example.com/W "W"',
  "[W]: <W W> (W)",
  "[//]: # (W W)",
  "| I | W |\n|:-:|--:|\n| W | I | W | W |\n| W |",
  "W|W|W|W|W\n-|-|-|-|-\nW|W|W|W|I",
  `${"|W".repeat(12)}|\n${"|-".repeat(12)}|\n${"|W".repeat(12)}|`,
  "```W W=W\nW --W=W/W/W/W/W/W/W/W/W/W/W/W/W/W/W/W\n\nI\n```",
  "~~~ W\nW",
  "    W I",
  "<!-- W\n\nW -->",
  "<details><summary>W</summary>\nW\n</details>",
  "<script>W</script> W",
  "N. I\nN. I\nN. W",
  "- [x] I\n- [ ] W\n\n  W",
  "> > > > > N) - - I",
  `${"> - ".repeat(10)}W`,
];

const NESTINGS = [
  (block) => block,
  (block) => block,
  (block) => block.replace(/^/gm, "> "),
  (block) => `- ${block.replaceAll("\n", "\n  ")}`,
];

const block = fc
  .tuple(
    fc.constantFrom(...BLOCKS),
    fc.array(fc.constantFrom(...INLINES), { minLength: 3, maxLength: 3 }),
    fc.constantFrom(...NESTINGS),
    fc.constantFrom("\n", "\n\n", "\n\n", "\r\n\r\n"),
  )
  .map(([shape, inlines, nest, end]) => {
    const left = [...inlines];
    return nest(shape.replaceAll("I", () => left.pop())) + end;
  });

function withWords(template) {
  const words = [];
  const text = template.replace(/[WN]/g, (slot) => {
    words.push(slot === "W" ? `w${words.length}x` : String(700_000_000 + 7 * words.length));
    return words.at(-1);
  });
  return { text, words };
}

export const markdownSample = fc
  .array(block, { minLength: 1, maxLength: 6 })
  .map((blocks) => withWords(blocks.join("")));

/** Every shape once, apart from the fence that never closes. */
export const EVERY_SHAPE = withWords(
  [
    ...INLINES,
    ...BLOCKS.filter((each) => !each.startsWith("~")).map((each) => each.replaceAll("I", "W")),
  ].join("\n\n"),
);
