import {
  type AnyInteraction,
  answerFrom,
  audienceRefusal,
  type Fault,
  type FormAction,
  type FormControl,
  type FormValues,
  faultsOf,
  formOf,
  initialValues,
  inTimeZone,
  itemValues,
  textValue,
} from "@askthread/shared";
import { useMemo, useRef, useState } from "react";
import { useDraft } from "../drafts/use-draft.ts";
import { locale } from "../i18n/define-strings.ts";
import { useSession } from "../session/session.ts";
import {
  firstAnswerOf,
  isMaskedText,
  overtakenIn,
  ownFields,
  typedText,
  valuesOf,
  withoutFields,
} from "./draft-values.ts";
import { timeZone } from "./fields/local-time.ts";
import { NOTE, SKIP, SKIP_REASON } from "./shell-fields.ts";

/** Posts `body` to one of the card's routes, and gives the card as it then stands. */
export type PostAnswer = (action: string, body: Record<string, unknown>) => Promise<AnyInteraction>;

/** Where the draft keeps the action that was chosen in place of the first. */
const STEP = ":step";

/** The state of one person's answer to one card: the draft, its faults, and the request. */
export function useAnswering(
  card: AnyInteraction,
  post: PostAnswer,
  onSent: (card: AnyInteraction) => void,
  isRevealed = false,
) {
  const { me, canWrite } = useSession();
  const form = useMemo(() => {
    const own = formOf(card, locale);
    return { ...own, fields: [...own.fields, NOTE, SKIP_REASON] };
  }, [card]);
  // A revealed draft or option's id may hold the secret.
  const secretFields = isRevealed ? form.actions[0]?.sends : undefined;
  const [draft, setDraft] = useDraft<FormValues>(`card:${card.id}`, secretFields);
  const otherActions = [...form.actions.slice(1), SKIP];
  // A reason that was being typed before a reload is shown again, with its action.
  const [step, setStep] = useState(
    () =>
      otherActions.find((each) => each.action === draft?.[STEP] && typedText(ownFields(form, each), draft))
        ?.action,
  );
  const [searches, setSearches] = useState<Record<string, string>>({});
  const [tried, setTried] = useState<FormAction>();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const underWay = useRef(false);

  const [ownEntries, setOwnEntries] = useState<FormValues>();
  const hasApproved = card.approvals.some(({ userId }) => userId === me.id);
  // Without the person's own entries, the form holds the first approval.
  const asApproved = withoutFields(draft, form.actions[0]?.sends);
  const values = valuesOf(form, hasApproved ? asApproved : draft);
  // A colleague's approval fills in an untouched form, and their verdict takes an item out of it.
  const [seen, setSeen] = useState({ form, isRevealed, shifts: 0 });
  if (seen.form !== form) {
    const isMyDoing = busy || seen.isRevealed !== isRevealed;
    const hasShifted = !isMyDoing && JSON.stringify(valuesOf(seen.form, draft)) !== JSON.stringify(values);
    setSeen({ form, isRevealed, shifts: seen.shifts + Number(hasShifted) });
  }
  const spelt = inTimeZone(form, values, timeZone);
  function faultsFor(action: FormAction) {
    const withNote = { ...action, sends: [...action.sends, NOTE.name] };
    return faultsOf({ ...form, actions: [withNote] }, action.action, values, timeZone);
  }
  const note = textValue(values[NOTE.name])?.trim() || undefined;

  // While an answer is on its way, the form goes on showing what was sent.
  function change(changes: FormValues) {
    if (!underWay.current) setDraft({ ...draft, ...changes });
  }

  const unsentBy = (action: FormAction) =>
    form.fields.filter((field) => field !== NOTE && !action.sends.includes(field.name));
  // The first action's fields are always on the screen. Those of the others are not, and could be forgotten.
  const strandedBy = (action: FormAction) =>
    unsentBy(action).filter(({ name }) => !form.actions[0]?.sends.includes(name));

  /** Runs a request that answers the card. The draft goes only once the server has it. */
  async function send(request: () => Promise<AnyInteraction>) {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setError(null);
    try {
      const answered = await request();
      setDraft(undefined);
      setTried(undefined);
      setStep(undefined);
      onSent(answered);
    } catch (failure) {
      setError(failure as Error);
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }

  /** Sends the form with this action. Returns false if a field has a fault, which is then shown. */
  function submit(action: FormAction): boolean {
    setTried(action);
    if (faultsFor(action).size > 0) return false;
    const body =
      action === SKIP
        ? { reason: [values[SKIP_REASON.name], note].filter(Boolean).join("\n\n") }
        : { ...answerFrom(card, action.action, spelt), note };
    void send(() => post(action.action, body));
    return true;
  }

  return {
    form,
    values,
    /** The values as they are sent, with each time in the person's zone. */
    spelt,
    note,
    setValue(name: string, value: FormValues[string]) {
      const given = itemValues(value);
      const kept = overtakenIn(
        form.fields.find((field) => field.name === name),
        draft,
      ).filter(({ id }) => !given.some((each) => each.id === id));
      // A stored draft would lose `undefined`, and a default that was cleared would come back.
      change({ [name]: kept.length > 0 ? [...given, ...kept] : (value ?? "") });
    },
    overtakenIn: (field: FormControl) => (busy ? [] : overtakenIn(field, draft)),
    /** How many times a live update has changed what would be sent. */
    shifts: seen.shifts,
    searches,
    setSearch: (name: string, text: string) => setSearches({ ...searches, [name]: text }),
    /** The name of the action that was chosen in place of the first. */
    step,
    chooseStep(action?: string) {
      setTried(undefined);
      setStep(action);
      change({ [STEP]: action });
    },
    /** Puts the draft and the step back as they were when this was drawn. */
    restore() {
      if (underWay.current) return;
      setDraft(draft);
      setStep(step);
    },
    /** What the person typed that `action` wouldn't send. */
    textUnsentBy: (action: FormAction) => typedText(unsentBy(action), draft),
    /** The part of that which was typed for an action that they have left. It holds up `action`. */
    textStrandedBy: (action: FormAction) => typedText(strandedBy(action), draft),
    clearStranded(action: FormAction, into?: "note") {
      const emptied = Object.fromEntries(strandedBy(action).map(({ name }) => [name, undefined]));
      const moved = into && {
        [NOTE.name]: [typedText(strandedBy(action), draft), note].filter(Boolean).join("\n\n"),
      };
      change({ ...emptied, ...moved });
    },
    isLocked: (field: FormControl) => card.masked && isMaskedText(field),
    faults: tried ? faultsFor(tried) : new Map<string, Fault>(),
    hasApproved,
    differsFromApproval:
      card.approvals.length > 0 && firstAnswerOf(form, spelt) !== firstAnswerOf(form, initialValues(form)),
    adopt() {
      setOwnEntries(withoutFields(draft, Object.keys(asApproved)));
      setDraft(asApproved);
    },
    undoAdoption: ownEntries && !hasApproved ? () => change(ownEntries) : undefined,
    mayAnswer: canWrite && !audienceRefusal(card, { type: "user", id: me.id }),
    busy,
    error,
    submit,
    send,
    unsentText: typedText(form.fields, draft),
    discard: () => setDraft(undefined),
  };
}

export type Answering = ReturnType<typeof useAnswering>;
