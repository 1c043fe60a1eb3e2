// Keys act on the card that has the focus, and only a person's own action ever moves the focus.
import type { Place } from "./form-keys.ts";

const CARD = "[data-card]";
const PENDING = "[data-card=pending]";

const allCards = () => [...document.querySelectorAll<HTMLElement>(CARD)];

export const cardAround = (element: Element | null) => element?.closest<HTMLElement>(CARD) ?? undefined;

export const focusedCardId = (): string | undefined => cardAround(document.activeElement)?.dataset.cardId;

function focusCard(card?: HTMLElement) {
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: card.offsetHeight > innerHeight * 0.8 ? "start" : "nearest" });
}

export function focusFirstPendingCard() {
  document.querySelector<HTMLElement>(PENDING)?.focus({ preventScroll: true });
}

export function moveCardFocus(step: 1 | -1) {
  const cards = allCards();
  const current = cardAround(document.activeElement);
  focusCard(
    current
      ? cards[cards.indexOf(current) + step]
      : (cards.find((card) => card.matches(PENDING)) ?? cards[0]),
  );
}

/** After an answer the next pending card takes the focus, unless the person has already gone elsewhere. */
export function focusAfter(answered: HTMLElement) {
  const active = document.activeElement;
  if (active !== document.body && !answered.contains(active)) return;
  const cards = allCards();
  const index = cards.indexOf(answered);
  const inTurn = [...cards.slice(index + 1), ...cards.slice(0, index)];
  focusCard(inTurn.find((card) => card.matches(PENDING)) ?? answered);
}

export function focusFirstFault(card?: HTMLElement) {
  const field = card?.querySelector("[data-invalid]");
  const control = field?.querySelector<HTMLElement>("[aria-invalid=true]") ?? field?.querySelector("input");
  control?.focus();
}

export const placeAround = (element: Element): Place | undefined => {
  // A choice's own words are a field inside it, and stand in its place.
  const holder =
    element.closest<HTMLElement>("fieldset[data-field]") ?? element.closest<HTMLElement>("[data-field]");
  const field = holder?.dataset.field;
  return field ? { field, item: element.closest<HTMLElement>("[data-item]")?.dataset.item } : undefined;
};

export function focusPlace(card: HTMLElement | undefined, { field, item, option, isText }: Place): void {
  const having = (name: string, value?: string) =>
    value === undefined ? "" : `[${name}="${CSS.escape(value)}"]`;
  const holder = card?.querySelector(`${having("data-field", field)} ${having("data-item", item)}`);
  const controls = isText
    ? []
    : [
        `input${having("value", option)}[type=radio]:checked`,
        `input${having("value", option)}[value]:enabled`,
        '[data-handle][tabindex="0"]',
      ];
  const control = [...controls, "textarea"]
    .map((selector) => holder?.querySelector<HTMLElement>(selector))
    .find(Boolean);
  control?.focus();
  // As the browser's own Tab does, so that typing replaces a default.
  if (control instanceof HTMLInputElement && control.type === "text") control.select();
  // A box that is drawn afresh has its caret before the text that it kept.
  if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
}
