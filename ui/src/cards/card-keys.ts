import type { KeyboardEvent } from "react";
import { isComposing, isSubmitKey, shortcutOf } from "../components/keys.ts";

const find = (scope: Element | null | undefined, selector: string) =>
  scope?.querySelector<HTMLElement>(selector);

function press(control?: HTMLElement | null) {
  control?.focus();
  control?.click();
}

/** The nth option of the question that has the focus, or of the first one. */
function choose(card: HTMLElement, focused: Element, number: number) {
  const choices = focused.closest("[data-choices]") ?? find(card, "[data-choices]");
  const option = choices?.querySelectorAll<HTMLInputElement>("[type=radio], [type=checkbox]")[number - 1];
  const clear = option?.checked && find(option.closest("[data-field]"), "[data-clear]");
  if (clear) clear.click();
  else press(option);
}

/**
 * No single key answers: `A` only moves to the button, and Enter on a card itself does nothing. So a key
 * that is held, or pressed twice, can't answer the card that takes the focus next.
 */
export function handleCardKey(event: KeyboardEvent<HTMLElement>) {
  const { currentTarget: card, target: focused, nativeEvent } = event;
  // React also bubbles events from a dialog that the card has opened.
  if (!(focused instanceof Element) || !card.contains(focused)) return;
  const key = event.repeat ? undefined : shortcutOf(nativeEvent);

  if (isSubmitKey(event)) {
    if (focused !== card) find(card, "[data-submit]")?.click();
  } else if (event.key === "Escape" && !isComposing(nativeEvent)) {
    card.focus({ preventScroll: true });
    find(card, "[data-key=Escape]")?.click();
  } else if (key === "a") find(card, "[data-key=a]")?.focus();
  else if (key === "e") press(find(focused.closest("[data-field]") ?? card, "[data-bulk]"));
  else if (key && /^[rnqo]$/.test(key)) find(card, `[data-key=${key}]`)?.click();
  else if (key && /^[1-9]$/.test(key)) choose(card, focused, Number(key));
  else return;
  event.preventDefault();
}
