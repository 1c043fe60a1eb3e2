/** Short enough to fit an MCP tool's name with a client's prefix before it. */
const NAME_LIMIT = 40;

export const KINDS_FOLDER = "packages/shared/src/kinds";
export const BOARD_FOLDER = "ui/src/cards/kinds";

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
const camelCase = (words: string[]) =>
  words.map((word, index) => (index ? capitalised(word) : word)).join("");

export const fileNameOf = (kindName: string) => kindName.replaceAll("_", "-");

export function nameFault(name: string): string | undefined {
  if (!/^[a-z][a-z0-9]*(_[a-z][a-z0-9]*)+$/.test(name)) {
    return `"${name}" can't name a kind. Use two or more lowercase words joined by "_", such as request_thing.`;
  }
  if (name.length > NAME_LIMIT) return `"${name}" has ${name.length} characters. Use at most ${NAME_LIMIT}.`;
}

/** A kind's name in each spelling that a template asks for as `__key__`. */
export function spellingsOf(name: string) {
  const words = name.split("_");
  const subject = words[0] === "request" ? words.slice(1) : words;
  return {
    name,
    file: fileNameOf(name),
    export: camelCase(words),
    subject: camelCase(subject),
    title: capitalised(subject.join(" ")),
  };
}
