// Payloads derived from a kind's own example and schema, so that a new kind needs none written.

export const HOSTILE = "@channel <!here> <b>*x*</b> [a](https://evil.example.com) {{DATE(x)}}";

/** Tries `change` on each part of the example, and keeps whatever the kind still accepts. */
function reshaped(kind, change) {
  const payload = structuredClone(kind.guide.example);
  function visit(parent) {
    for (const key of Object.keys(parent).reverse()) {
      const undo = change(parent, key);
      if (undo && kind.payload.safeParse(payload).success) continue;
      undo?.();
      if (typeof parent[key] === "object" && parent[key] !== null) visit(parent[key]);
    }
  }
  visit(payload);
  return payload;
}

export const smallestOf = (kind) =>
  reshaped(kind, (parent, key) => {
    const value = parent[key];
    if (Array.isArray(parent)) {
      parent.splice(Number(key), 1);
      return () => parent.splice(Number(key), 0, value);
    }
    delete parent[key];
    return () => Object.assign(parent, { [key]: value });
  });

const IS_ID = /(^id|Id|Key)s?$/;

/** The example with `rewrite` applied to every text that takes it. Ids stay, so that its answer still fits. */
export const rewritten = (kind, rewrite: (text: string, key: string) => string) =>
  reshaped(kind, (parent, key) => {
    const value = parent[key];
    if (typeof value !== "string" || Array.isArray(parent) || IS_ID.test(key)) return;
    parent[key] = rewrite(value, key);
    return () => Object.assign(parent, { [key]: value });
  });

/** The example with mentions, markup and a link in every text that takes them. */
export const hostileOf = (kind) =>
  reshaped(kind, (parent, key) => {
    const value = parent[key];
    if (typeof value !== "string") return;
    parent[key] = `${HOSTILE} ${value}`;
    return () => Object.assign(parent, { [key]: value });
  });

const stringsIn = (value, key = ""): [key: string, text: string][] =>
  typeof value === "string"
    ? [[key, value]]
    : Object.entries(value ?? {}).flatMap(([name, each]) =>
        stringsIn(each, Array.isArray(value) ? key : name),
      );

/** These name a button, or a blank in a form, so a message without controls has no place for them. */
const IS_FOR_CONTROL = /^(accept|reject|submit)Label$|reason(Label|Placeholder)$/i;

/** What the payload's author wrote for a person to read: its strings under the keys that take any text. */
export function proseOf(kind, payload): string[] {
  const marked = stringsIn(rewritten(kind, (text) => `§ ${text}`));
  const keys = new Set(marked.filter(([, text]) => text.startsWith("§")).map(([key]) => key));
  return stringsIn(payload)
    .filter(([key]) => keys.has(key) && !IS_FOR_CONTROL.test(key))
    .map(([, text]) => text);
}

/** What an answer has in a person's own words. */
export const typedIn = (answer): string[] =>
  stringsIn(answer).flatMap(([, text]) => (/\s/.test(text) ? text : []));

/** The texts that a message lacks. Marks that became a look, and white space, don't count. */
export function missingFrom(shown: string, texts: string[]): string[] {
  const squeezed = (text: string) => text.replace(/[\s`]|\*\*/g, "");
  const all = squeezed(shown);
  return texts.filter((text) => !all.includes(squeezed(text)));
}
