import type { KeyboardEvent as ReactKeyboardEvent } from "react";

// Safari ends a composition before it reports the Enter that ended it, and marks that key with this code.
const IME_KEY_CODE = 229;

export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === IME_KEY_CODE;

export const SUBMIT_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ ↵" : "Ctrl ↵";

/** Ctrl+Enter or ⌘+Enter, pressed on purpose. */
export const isSubmitKey = ({ nativeEvent: event }: ReactKeyboardEvent) =>
  event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat && !isComposing(event);

export const isTextField = (target: EventTarget | null): target is HTMLElement =>
  target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio])");

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;

/**
 * What a key would write, in the form that shortcuts go by: only Shift makes a capital, and a letter of another
 * script is the Latin one on the same key. Undefined for a chord, and for a key that writes nothing.
 */
export function characterOf(event: KeyboardEvent): string | undefined {
  if (isComposing(event) || event.key === "Process" || event.key === "Dead") return "Process";
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isChord || [...(event.key ?? "")].length !== 1) return;
  const latin = NON_LATIN_LETTER.test(event.key) && /^Key(.)$/.exec(event.code)?.[1];
  const key = latin || event.key.normalize("NFKC");
  return event.shiftKey ? key.toUpperCase() : key.toLowerCase();
}

/** The key of a one-key shortcut; undefined where keys are text, or belong to a dialog. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const { target } = event;
  const hasOwnKeys = target instanceof Element && target.matches("select, [role=dialog], [role=dialog] *");
  return hasOwnKeys || isTextField(target) ? undefined : characterOf(event);
}
