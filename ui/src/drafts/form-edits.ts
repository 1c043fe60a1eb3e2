// What `edits.ts` says of one field, for all the fields of a form.
import { sameJson } from "@askthread/shared";
import { type Edit, type Merge, mergeEdit } from "./edits.ts";
import type { Fields } from "./form-options.ts";
import { leftAfterSending } from "./left-after-sending.ts";
import type { Edits } from "./use-edits.ts";

export const mapFields = <Item, Result>(
  fields: Record<string, Item>,
  change: (item: Item, field: string) => Result,
) => Object.fromEntries(Object.entries(fields).map(([field, item]) => [field, change(item, field)]));

type Edited = { saved?: Fields; remarks?: readonly string[] };

export const isRemark = ({ remarks = [] }: Edited, field: string) => remarks.includes(field);

export const mergesOf = (edits: Edits, form: Edited) =>
  mapFields(
    edits,
    (edit, field): Merge =>
      form.saved && !isRemark(form, field)
        ? mergeEdit(edit, form.saved[field])
        : { value: edit.value, conflicts: [] },
  );

export const wasSent = (edits: Edits) => Object.values(edits).some(({ sent }) => sent !== undefined);

/** One try at sending a draft. Another tab may send the same draft again before this one has its reply. */
export type Try = { key: string; sent: Fields };

/**
 * The changes to the draft once a try is known to be stored.
 * `undefined` if another tab has finished with that draft, and this is the next.
 */
export function afterStoring(stored: Try, draft: { key?: string; edits: Edits }, makesNew: boolean) {
  const fields = Object.entries(stored.sent);
  // The other tab's reply changes the key, even if it leaves the work of this try in the draft.
  const holdsTry = fields.every(([field, value]) =>
    sameJson(draft.edits[field]?.[makesNew ? "sent" : "value"], value),
  );
  if (draft.key !== stored.key && !(fields.length > 0 && holdsTry)) return undefined;
  // A new thing's box that was emptied meanwhile has nothing of the try in it.
  const sentOf = ({ sent }: Edit, field: string) =>
    makesNew && sent === undefined ? undefined : stored.sent[field];
  return mapFields(draft.edits, (edit, field) =>
    leftAfterSending({ ...edit, sent: sentOf(edit, field) }, makesNew),
  );
}
