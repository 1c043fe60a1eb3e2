// The field types: one line for each.
export { type ChoiceField, choice, type MultiChoiceField, multiChoice } from "./choice.ts";
export { type DateField, date } from "./date.ts";
export { type DateTimeField, dateTime } from "./date-time.ts";
export { type NumberField, number } from "./number.ts";
export { type OrderField, order } from "./order.ts";
export { type PerItemChoiceField, perItemChoice } from "./per-item-choice.ts";
export { type TextField, text } from "./text.ts";
export { type YesNoField, yesNo } from "./yes-no.ts";
