import { randomKey } from "@askthread/client";
import { sameJson } from "@askthread/shared";
import type { Edit } from "./edits.ts";
import { useDraft } from "./use-draft.ts";

export type Edits = Record<string, Edit>;

/** The idempotency key is stored with the edits, so that a reload or another tab repeats it. */
const KEY = ":key";

function unpack({ [KEY]: key, ...edits }: Edits = {}): { key?: string; edits: Edits } {
  return { key: key?.value as string | undefined, edits };
}

export const formDraftName = (name: string) => `form:${name}`;

/** A form's draft: an edit for each field that the person has changed, and the key that it is sent with. */
export function useEdits(name: string, secrets?: readonly string[]) {
  const [draft, setDraft, { isStored, latest }] = useDraft<Edits>(formDraftName(name), secrets);
  const put = (edits: Edits, key: string) => setDraft({ ...edits, [KEY]: { value: key } });

  /** `undefined` drops a field's edit. The key goes with the last of them. */
  function change(changes: Record<string, Edit | undefined>, key = unpack(latest()).key ?? randomKey()) {
    const left = Object.entries({ ...unpack(latest()).edits, ...changes }).filter(([, edit]) => edit);
    if (left.length > 0) put(Object.fromEntries(left) as Edits, key);
    else setDraft(undefined);
  }

  return {
    edits: unpack(draft).edits,
    isStored,
    latest: () => unpack(latest()),
    put,
    change,
    discard: () => setDraft(undefined),

    /** Takes what was typed. A field that is back where it began is no longer edited. */
    enter(
      values: Record<string, unknown>,
      shown: Record<string, unknown>,
      makesNew: boolean,
      baseOf = (edit: Edit, _shown: unknown) => edit.base,
    ) {
      const { edits } = unpack(latest());
      const entered = Object.entries(values).map(([field, value]) => {
        const before = edits[field];
        const base = before ? baseOf(before, shown[field]) : shown[field];
        // After a send that may have arrived, going back is an edit too. Emptying a new thing's box starts afresh.
        const isUndone = sameJson(value, base) && (before?.sent === undefined || makesNew);
        return [field, isUndone ? undefined : { ...before, value, base }];
      });
      change(Object.fromEntries(entered));
    },
  };
}

export type FormDraft = ReturnType<typeof useEdits>;
