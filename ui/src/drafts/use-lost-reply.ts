import { useEffect, useState } from "react";
import { hasArrived } from "./edits.ts";
import { isRemark, mapFields, wasSent } from "./form-edits.ts";
import type { Fields, FormOptions } from "./form-options.ts";
import type { FormDraft } from "./use-edits.ts";
import type { Saving } from "./use-saving.ts";

/** Ends a save whose reply was lost, once what is read afterwards shows that it was stored. */
export function useLostReply<Values extends Fields, Reply>(
  options: FormOptions<Values, Reply>,
  draft: FormDraft,
  saving: Saving<Reply>,
) {
  const [wasSentBefore] = useState(wasSent(draft.edits));

  function dropStoredEdits(saved: Values) {
    const arrived = Object.entries(draft.latest().edits).filter(
      ([field, edit]) => !isRemark(options, field) && hasArrived(edit, saved[field]),
    );
    if (arrived.length === 0) return;
    draft.change(Object.fromEntries(arrived.map(([field]) => [field, undefined])));
    if (!Object.keys(draft.latest().edits).every((field) => isRemark(options, field))) return;
    draft.discard();
    saving.setOutcome("wholly");
    saving.clearError();
    if (saving.error) options.onDone?.();
  }

  function finishIfMade() {
    const { key, edits } = draft.latest();
    const sent = mapFields(edits, ({ sent }) => sent);
    if (!key || !wasSent(edits) || !options.hasArrived?.(sent as Partial<Values>)) return;
    saving.clearError();
    saving.finish({ key, sent });
  }

  useEffect(() => {
    // A save that another tab is making is that tab's to end.
    const isInDoubt = !saving.busy && (wasSentBefore || saving.error !== null);
    if (!isInDoubt || options.isGone) return;
    if (options.saved) dropStoredEdits(options.saved);
    else finishIfMade();
  });
}
