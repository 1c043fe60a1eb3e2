import { type Locale, translations } from "./locale.ts";
import type { Comment } from "./wire/comment.ts";
import type { Credential, Via } from "./wire/means.ts";

const WORDS = translations({
  en: {
    board: "on the board",
    terminal: "in a terminal",
    plugin: "as a plugin",
    key: (name: string) => `with the key “${name}”`,
    chat: (service: string) => `in ${service}`,
  },
  ja: {
    board: "ボードから",
    terminal: "ターミナルから",
    plugin: "プラグインから",
    key: (name: string) => `キー「${name}」で`,
    chat: (service: string) => `${service}から`,
  },
});

/**
 * How an answer or a change came, to stand after a name. Empty where nothing was recorded.
 * A sign-in that an owner could have used in this person's place is always named.
 */
export function meansWords(
  via: Via | null = null,
  credential?: Credential | null,
  locale: Locale = "en",
  { namesCredential = credential?.vouched === true } = {},
): string {
  const words = WORDS[locale];
  if (via === null) return "";
  if (via === "key") return words.key(credential?.name ?? "");
  const place =
    via === "board" || via === "terminal" || via === "plugin"
      ? words[via]
      : words.chat(via.charAt(0).toUpperCase() + via.slice(1));
  return namesCredential && credential ? `${place} (${credential.name})` : place;
}

type Signed = Pick<Comment, "authorUserId" | "via" | "credential">;

/** The name over a comment. It names the credential too, where a program or an owner may have used it in a person's name. */
export function bylineOf(name: string, { authorUserId, via, credential }: Signed, locale?: Locale): string {
  const mayBeAnother = authorUserId && (via === "key" || credential?.vouched);
  return mayBeAnother ? `${name} · ${meansWords(via, credential, locale)}` : name;
}
