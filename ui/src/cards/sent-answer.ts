// An answer that was sent stays in the draft until it is known to be stored, since its reply may be lost.
import {
  type AnyInteraction,
  answeredValues,
  answerFrom,
  endingOf,
  type Form,
  type FormAction,
  type FormValues,
  fieldsSentBy,
  formOf,
  initialValues,
  inTimeZone,
  itemValues,
  NOTE_BREAK,
  type PerItemChoiceField,
  reasonOf,
  sameJson,
  takenActionOf,
  textValue,
  valuesSent,
} from "@askthread/shared";
import { leftAfterSending } from "../drafts/left-after-sending.ts";
import { valuesOf } from "./draft-values.ts";
import { timeZone } from "./fields/local-time.ts";
import { NOTE, SKIP, SKIP_REASON } from "./shell-fields.ts";
import { holdsText, isShownAs } from "./shown-text.ts";

/** An action, and what the form held when it was taken. */
export type Sent = { action: string; entries: FormValues };

/** Where the draft keeps the action that was chosen in place of the first. */
export const STEP = ":step";
const SENT = ":sent";
/** "yes" or "no", once the server has said whether it stored what was sent. */
export const STORED = ":stored";

/** Each field that was sent has a name of its own in the draft, so that a secret one can be left out. */
export const sentName = (field: string) => `${SENT}:${field}`;

/** A draft's fields, without what it says about itself. */
export const entriesIn = (draft: FormValues = {}): FormValues =>
  Object.fromEntries(
    Object.entries(draft).filter(([name]) => name !== STEP && name !== STORED && !name.startsWith(SENT)),
  );

export function sentIn(draft: FormValues = {}): Sent | undefined {
  const action = textValue(draft[SENT]);
  const prefix = sentName("");
  const entries = Object.entries(draft).flatMap(([name, entry]) =>
    name.startsWith(prefix) ? [[name.slice(prefix.length), entry]] : [],
  );
  return action ? { action, entries: Object.fromEntries(entries) } : undefined;
}

export const withSent = (draft: FormValues, { action, entries }: Sent): FormValues => ({
  ...entriesIn(draft),
  ...Object.fromEntries(Object.entries(entries).map(([name, entry]) => [sentName(name), entry])),
  [STEP]: draft[STEP],
  [SENT]: action,
});

/** Items that someone has saved meanwhile aren't sent, so their reasons outlast the send. */
export function toSend(form: Form, draft: FormValues, { action, sends }: FormAction): Sent {
  const values = valuesOf(form, draft);
  const entryOf = (name: string, type: string) =>
    (type === "per_item_choice" ? values[name] : (draft[name] ?? values[name])) ?? "";
  const own = form.fields.flatMap(({ name, type }) =>
    sends.includes(name) ? [[name, entryOf(name, type)]] : [],
  );
  return { action, entries: { ...entriesIn(draft), ...Object.fromEntries(own) } };
}

export const noteIn = (entries: FormValues) => textValue(entries[NOTE.name])?.trim() || undefined;

/** A skip has no note, so that goes in its reason. */
export const skipReasonIn = (entries: FormValues) =>
  [textValue(entries[SKIP_REASON.name])?.trim(), noteIn(entries)].filter(Boolean).join(NOTE_BREAK);

export function bodyOf(card: AnyInteraction, { action, entries }: Sent): Record<string, unknown> {
  if (action === SKIP.action) return { reason: skipReasonIn(entries) };
  return { ...answerFrom(card, action, inTimeZone(formOf(card), entries, timeZone)), note: noteIn(entries) };
}

/** The fields of an action that can be saved a part at a time. */
const partsOf = (form: Form, action: string) =>
  fieldsSentBy(form, action).flatMap((field) =>
    field.type === "per_item_choice" && field.partial ? [field] : [],
  );

/** Whether the card may go on waiting after someone's answer. */
export function takesSeveralAnswers(card: AnyInteraction): boolean {
  const form = formOf(card);
  return card.requiredApprovals > 1 || form.actions.some(({ action }) => partsOf(form, action).length > 0);
}

function hasItems({ name, saved, savedBy }: PerItemChoiceField, { entries }: Sent, userId: string) {
  const given = itemValues(entries[name]);
  const stored = new Map(saved.map((each) => [each.id, each]));
  return (
    given.every((each) => isShownAs(each, stored.get(each.id))) &&
    given.some(({ id }) => savedBy?.[id] === userId)
  );
}

/** Whether the fields that were sent mean what `stored` does. */
function hasFields(form: Form, { action, entries }: Sent, stored: FormValues): boolean {
  const [mine, theirs] = [inTimeZone(form, entries, timeZone), stored].map((each) =>
    valuesSent(form, action, each),
  );
  return fieldsSentBy(form, action).every(({ name, type }) => {
    const [one, other] = [mine, theirs].map((values) =>
      type === "multi_choice" ? [values?.[name] ?? []].flat().toSorted() : values?.[name],
    );
    // A secret field doesn't outlive its page.
    return !(name in entries) || isShownAs(one, other);
  });
}

/** Whether the card holds this answer, as this person's: as its result, as an approval or as a part. */
export function isStoredOn(card: AnyInteraction, sent: Sent, userId: string): boolean {
  const isMine = card.resolvedByUserId === userId;
  if (sent.action === SKIP.action) {
    const isSkipped = endingOf(card)?.outcome === "skipped";
    return isMine && isSkipped && isShownAs(skipReasonIn(sent.entries), reasonOf(card));
  }
  const form = formOf(card);
  const note = noteIn(sent.entries);
  const approval = card.approvals.find((each) => each.userId === userId);
  if (approval && sent.action === "accept")
    return isShownAs(note, approval.note) && hasFields(form, sent, initialValues(form));

  if (note && !holdsText(card.result?.note ?? "", note)) return false;
  const parts = partsOf(form, sent.action).filter(({ name }) => name in sent.entries);
  if (parts.length > 0) return parts.every((field) => hasItems(field, sent, userId));
  return (
    isMine && takenActionOf(card, form)?.action === sent.action && hasFields(form, sent, answeredValues(card))
  );
}

/** What is left of a draft once `sent` has been stored: what was entered since, and reasons that it passed over. */
export function leftAfter(form: Form, draft: FormValues, { entries }: Sent): FormValues {
  const left = Object.entries(entriesIn(draft)).flatMap(([name, value]) => {
    const field = [...form.fields, NOTE, SKIP_REASON].find((each) => each.name === name);
    if (field?.type !== "per_item_choice") {
      // Words that were added to a note stand alone. An edited draft or number doesn't.
      const isProse = field?.type === "text" && !field.initial && !field.short;
      const edit = leftAfterSending({ value, sent: entries[name] ?? "" }, isProse);
      return edit?.value ? [[name, edit.value]] : [];
    }
    const sent = new Map(itemValues(entries[name]).map((each) => [each.id, each]));
    const saved = new Set(field.saved.map(({ id }) => id));
    const items = itemValues(value).filter(
      (each) => !sameJson(each, sent.get(each.id)) && (each.reason?.trim() || !saved.has(each.id)),
    );
    return items.length > 0 ? [[name, items]] : [];
  });
  return Object.fromEntries(left);
}

/** What there is still to send of `answer`, on a card that turns out to hold `earlier`. */
export function restOf(card: AnyInteraction, answer: Sent, earlier: Sent): Sent | undefined {
  const form = formOf(card);
  const { action } = answer;
  const left = leftAfter(form, answer.entries, earlier);
  if (action !== earlier.action) return { action, entries: left };
  const values = valuesOf(form, left);
  const parts = partsOf(form, action).map(({ name }) => [name, itemValues(values[name])] as const);
  if (card.status !== "pending" || parts.every(([, items]) => items.length === 0)) return;
  return { action, entries: { ...left, ...Object.fromEntries(parts) } };
}
