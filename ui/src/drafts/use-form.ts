import { sameJson } from "@askthread/shared";
import { useState } from "react";
import { baseOf, type Choice, type Conflict } from "./edits.ts";
import { faultsByPlace, fieldNamedBy } from "./field-faults.ts";
import { mapFields, mergesOf, wasSent } from "./form-edits.ts";
import type { Fields, FormOptions } from "./form-options.ts";
import { useEdits } from "./use-edits.ts";
import { useLostReply } from "./use-lost-reply.ts";
import { useSaving } from "./use-saving.ts";

/** The state of a form: its draft, its idempotency key, other people's changes, and its faults. */
export function useForm<Values extends Fields, Reply = unknown>(options: FormOptions<Values, Reply>) {
  const draft = useEdits(options.name, options.secrets);
  const [wasRestored, setRestored] = useState(Object.keys(draft.edits).length > 0);
  const saving = useSaving(options, draft, () => setRestored(false));
  useLostReply(options, draft, saving);
  const [drawn] = useState(new Set<string>());

  const { busy, error } = saving;
  const shown = (options.saved ?? options.blank) as Values;
  const merges = mergesOf(draft.edits, options);
  const conflictsIn = (field: string): Conflict[] => (busy ? [] : (merges[field]?.conflicts ?? []));
  const { faults, isWhole } = faultsByPlace(error, (path) => fieldNamedBy(path, drawn, options.aliases));

  /** A fault goes once its field has been changed. */
  function faultIn(field: string) {
    const edit = draft.edits[field];
    return edit && !sameJson(edit.value, edit.sent) ? undefined : faults.get(field);
  }

  return {
    /** What the fields show. Other people's changes to an edited field are merged only when it is sent. */
    values: { ...shown, ...mapFields(draft.edits, ({ value }) => value) } as Values,
    set(changes: Partial<Values>) {
      draft.enter(changes, shown, !options.saved, baseOf);
      if (saving.outcome === "wholly") saving.setOutcome(undefined);
    },
    submit: saving.submit,
    discard() {
      draft.discard();
      saving.clearError();
      saving.setOutcome(undefined);
      setRestored(false);
    },
    busy,
    isChanged: Object.keys(merges).length > 0,
    /** Of the last send that succeeded. */
    reply: saving.reply,
    saved: saving.outcome,
    error,

    // The rest is for `DraftField` and `DraftNotices`.
    drawn,
    makesNew: !options.saved,
    isStored: draft.isStored,
    wasRestored,
    /** A new thing's draft that was sent before this form was opened, with no word since. */
    mayBeSaved: wasRestored && !options.saved && wasSent(draft.edits) && !busy && !error && !saving.outcome,
    faultsAreBesideFields: isWhole,
    faultIn,
    /** In the order of the page. */
    faultyFields: [...drawn].filter(faultIn),
    conflictsIn,
    conflictCount: Object.keys(merges).flatMap(conflictsIn).length,
    /** Whether someone else's change to this field will be merged in. */
    willMerge: (field: string) =>
      !busy && conflictsIn(field).length === 0 && merges[field]?.value !== draft.edits[field]?.value,
    theirChangeTo: (field: string) => (busy ? undefined : merges[field]?.theirChange),
    resolve(field: string, conflict: Conflict, choice: Choice) {
      const edit = conflict.choose(choice);
      draft.change({ [field]: sameJson(edit.value, shown[field]) ? undefined : edit });
    },
  };
}

export type FormState<Values extends Fields = Fields, Reply = unknown> = ReturnType<
  typeof useForm<Values, Reply>
>;
