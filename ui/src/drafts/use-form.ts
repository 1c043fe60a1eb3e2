import { AskthreadError, randomKey } from "@askthread/client";
import { sameJson } from "@askthread/shared";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { type Api, useCall } from "../api/hooks.ts";
import { refreshBoard } from "../api/query-client.ts";
import { baseOf, beingSent, type Choice, type Conflict, hasArrived, type Merge, mergeEdit } from "./edits.ts";
import { faultsByPlace, fieldNamedBy } from "./field-faults.ts";
import { leftAfterSending } from "./left-after-sending.ts";
import { type Edits, useEdits } from "./use-edits.ts";
import { useSending } from "./use-sending.ts";

type Fields = Record<string, unknown>;
export type FieldName<Values> = keyof Values & string;

export type Submission<Values> = {
  /** Every field, with other people's changes merged in. */
  values: Values;
  /** Only the fields that differ from what is saved. An edit sends these. */
  changed: Partial<Values>;
  /** The same until the server is known to have the request. A create sends it. */
  idempotencyKey: string;
};

type Options<Values, Reply> = {
  /** Names the draft, such as `edit-issue:${id}`. */
  name: string;
  /** Fields that are never stored, so a reload or another tab doesn't have them. */
  secrets?: readonly FieldName<Values>[];
  /** The field for a path of the request that has another name, such as `{ "adapterConfig.url": "url" }`. */
  aliases?: Record<string, FieldName<Values>>;
  send(api: Api, submission: Submission<Values>): Promise<Reply>;
  /** Called once nothing unsent is left. There is no reply if there was nothing to change. */
  onDone?(reply?: Reply): void;
} & (
  | {
      /** For a form that makes something new: its fields before anything is typed. */
      blank: Values;
      /** Whether what is on the screen shows that a send whose reply was lost has arrived. */
      hasArrived?(sent: Partial<Values>): boolean;
      saved?: never;
      version?: never;
      remarks?: never;
      isGone?: never;
    }
  | {
      /** For a form that edits something: its fields as the server has them now. Keep the query live. */
      saved: Values;
      /** The version of `saved` that `send` names. If a refusal leads to a newer one, the form merges and sends again. */
      version?: unknown;
      /** Fields that go with one save and are blank for the next, such as a summary of the change. */
      remarks?: readonly FieldName<Values>[];
      /** `saved` was deleted, and `send` makes it again, even unchanged. */
      isGone?: boolean;
      blank?: never;
      hasArrived?: never;
    }
);

/** `partly`: more was typed during the save. `earlier`: an earlier try had arrived, with other contents. */
type Outcome<Reply> = { reply?: Reply; saved?: "wholly" | "partly" | "earlier" };

const MERGES_IN_ONE_SAVE = 3;
/** A second Enter this soon after a save was part of the first. */
const ECHO_MS = 500;

const hasCode = (error: unknown, code: string) => error instanceof AskthreadError && error.code === code;

const mapEdits = <Result>(edits: Edits, change: (edit: Edits[string], field: string) => Result) =>
  Object.fromEntries(Object.entries(edits).map(([field, edit]) => [field, change(edit, field)]));

/** The state of a form: its draft, its idempotency key, other people's changes, and its faults. */
export function useForm<Values extends Fields, Reply = unknown>(options: Options<Values, Reply>) {
  const api = useCall();
  const draft = useEdits(options.name, options.secrets);
  const shown = (options.saved ?? options.blank) as Values;
  const { busy, error, clearError, send: sendOnce } = useSending();
  const [outcome, setOutcome] = useState<Outcome<Reply>>({});
  const [wasRestored, setRestored] = useState(Object.keys(draft.edits).length > 0);
  const [drawn] = useState(new Set<string>());
  const sending = useRef({ savedAt: 0, isMounted: false });
  const current = useRef(options);
  useLayoutEffect(() => {
    current.current = options;
  });
  useEffect(() => {
    sending.current.isMounted = true;
    return () => {
      sending.current.isMounted = false;
    };
  }, []);

  const isRemark = (field: string) => options.remarks?.includes(field) ?? false;
  const mergesOf = (edits: Edits, saved?: Values) =>
    mapEdits(
      edits,
      (edit, field): Merge =>
        saved && !isRemark(field) ? mergeEdit(edit, saved[field]) : { value: edit.value, conflicts: [] },
    );

  // A save whose reply was lost shows in what is read afterwards. One that another tab is making is that tab's to end.
  const [wasSentBefore] = useState(Object.values(draft.edits).some(({ sent }) => sent !== undefined));
  const isInDoubt = !busy && (wasSentBefore || error !== null);
  const arrived = Object.entries(draft.edits).flatMap(([field, edit]) =>
    options.saved &&
    !options.isGone &&
    isInDoubt &&
    !isRemark(field) &&
    hasArrived(edit, options.saved[field])
      ? [[field, undefined]]
      : [],
  );
  useEffect(() => {
    if (arrived.length === 0) return;
    draft.change(Object.fromEntries(arrived));
    const left = Object.entries(draft.latest().edits);
    if (left.every(([field]) => isRemark(field))) draft.discard();
    if (draft.latest().key) return;
    setOutcome({ saved: "wholly" });
    clearError();
    if (error) options.onDone?.();
  });

  useEffect(() => {
    const { key, edits } = draft.latest();
    const wasSent = Object.values(edits).some(({ sent }) => sent !== undefined);
    if (!key || !wasSent || !isInDoubt) return;
    if (!options.hasArrived?.(mapEdits(edits, ({ sent }) => sent) as Partial<Values>)) return;
    clearError();
    finish(key, undefined);
  });

  function finish(key: string, reply: Reply | undefined) {
    const { key: stored, edits } = draft.latest();
    // Another tab may have finished with this draft, and begun the next.
    const isMine = stored === key;
    const left = mapEdits(edits, (edit) => leftAfterSending(edit, !options.saved));
    if (isMine) draft.change(left, randomKey());
    const isWhole = !isMine || !draft.latest().key;
    sending.current.savedAt = Date.now();
    setRestored(false);
    setOutcome({ reply, saved: isWhole ? "wholly" : "partly" });
    if (isWhole && sending.current.isMounted) current.current.onDone?.(reply);
  }

  async function attempt(mergesLeft: number): Promise<void> {
    const { saved, blank, version, isGone, send } = current.current;
    const start = (saved ?? blank) as Values;
    const { key = randomKey(), edits } = draft.latest();
    const merges = mergesOf(edits, saved);
    if (Object.values(merges).some(({ conflicts }) => conflicts.length > 0)) return;

    const entered = Object.entries(merges).map(([field, { value }]) => [field, value] as const);
    const changed = entered.filter(([field, value]) => !sameJson(value, start[field]));
    draft.put(
      mapEdits(edits, (edit, field) => beingSent(edit, merges[field]?.value, start[field])),
      key,
    );
    if (saved && !isGone && changed.every(([field]) => isRemark(field))) return finish(key, undefined);
    try {
      const reply = await send(api, {
        values: { ...start, ...Object.fromEntries(entered) },
        changed: Object.fromEntries(changed) as Partial<Values>,
        idempotencyKey: key,
      });
      await refreshBoard();
      finish(key, reply);
    } catch (error) {
      if (hasCode(error, "idempotency_conflict")) {
        void refreshBoard();
        draft.change({}, randomKey());
        // With a reason, the request was the same, and the refusal's own words say what became of it.
        if (((error as AskthreadError).details as { reason?: string }).reason) throw error;
        return setOutcome(({ reply }) => ({ reply, saved: "earlier" }));
      }
      if (saved && hasCode(error, "conflict") && mergesLeft > 0) {
        await refreshBoard();
        if (current.current.version !== version) return attempt(mergesLeft - 1);
      }
      throw error;
    }
  }

  function submit() {
    if (!draft.latest().key && Date.now() - sending.current.savedAt < ECHO_MS) return;
    void sendOnce(() => {
      // The last reply stays, since it may hold a secret that is shown once.
      setOutcome(({ reply }) => ({ reply }));
      return attempt(MERGES_IN_ONE_SAVE);
    });
  }

  const merges = mergesOf(draft.edits, options.saved);
  const conflictsIn = (field: string): Conflict[] => (busy ? [] : (merges[field]?.conflicts ?? []));
  const { faults, isWhole } = faultsByPlace(error, (path) => fieldNamedBy(path, drawn, options.aliases));

  return {
    /** What the fields show. Other people's changes to an edited field are merged only when it is sent. */
    values: { ...shown, ...mapEdits(draft.edits, ({ value }) => value) } as Values,
    set(changes: Partial<Values>) {
      draft.enter(changes, shown, !options.saved, baseOf);
      if (outcome.saved === "wholly") setOutcome(({ reply }) => ({ reply }));
    },
    submit,
    discard() {
      draft.discard();
      clearError();
      setRestored(false);
      setOutcome(({ reply }) => ({ reply }));
    },
    busy,
    isChanged: Object.keys(merges).length > 0,
    /** Of the last send that succeeded. */
    reply: outcome.reply,
    saved: outcome.saved,
    error,

    // The rest is for `DraftField` and `DraftNotices`.
    drawn,
    isStored: draft.isStored,
    wasRestored,
    faultsAreBesideFields: isWhole,
    /** A fault goes once its field has been changed. */
    faultIn(field: string) {
      const edit = draft.edits[field];
      return edit && !sameJson(edit.value, edit.sent) ? undefined : faults.get(field);
    },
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
