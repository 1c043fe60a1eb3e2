// Version 0.1.0 kept a form's values bare. They are moved once into today's edits, so that an upgrade loses no text.
import type { Edit } from "./edits.ts";
import { draftKey, readDraft, storedDraftKeys, writeDraft } from "./store.ts";
import { type Edits, formDraftName } from "./use-edits.ts";

type Fields = Record<string, unknown>;

const editsOf = (fields: unknown, edit: (value: never) => Edit = (value) => ({ value })): Edits =>
  Object.fromEntries(Object.entries(fields as Fields).map(([field, value]) => [field, edit(value as never)]));

/** By the draft's name. An edit whose base wasn't kept shows as a conflict with what is saved. */
const UPGRADES: Record<string, (old: unknown) => Edits> = {
  comment: (body) => editsOf({ body }),
  "change-request-message": (body) => editsOf({ body }),
  "change-request": (text) => editsOf({ text }),
  "change-request-app": (projectId) => editsOf({ projectId }),
  "new-issue": editsOf,
  "edit-issue": editsOf,
  requirements: (old) => editsOf(old, ({ text, base }: Fields) => ({ value: text, base })),
  document(old) {
    const { baseRevisionId, ...fields } = old as Fields;
    return editsOf(fields, (value) => ({ value, base: baseRevisionId ? undefined : "" }));
  },
};

export function upgradeReleasedDrafts() {
  for (const key of storedDraftKeys()) {
    const [, , ownerId = "", form = "", place = ""] = key.split(":");
    const upgrade = UPGRADES[form];
    if (!upgrade) continue;
    const name = `${form.replace(/-app$/, "")}:${place.replace(/^\/issues\/(.+)\/documents\//, "$1:")}`;
    const newKey = draftKey(ownerId, formDraftName(name));
    writeDraft(newKey, { ...upgrade(readDraft(key).value), ...(readDraft(newKey).value as Edits) });
    if (readDraft(newKey).isStored) writeDraft(key, undefined);
  }
}
