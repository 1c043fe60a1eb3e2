// Picking with Space and with numbers.
import { type FormControl, numbered, openItems } from "@askthread/shared";
import { deselect, select } from "@askthread/shared/option-tree";
import {
  type BulkControl,
  type Control,
  controlsOf,
  entryKey,
  fieldKey,
  type ItemControl,
  needsReason,
  type OptionControl,
  type PlaceControl,
  picksOf,
  reasonKey,
} from "./controls.ts";
import { type Answering, entering, telling } from "./state.ts";

const withPicks = (state: Answering, field: FormControl, ids: string[]) =>
  entering(state, { picks: { ...state.entered.picks, [fieldKey(field)]: ids } });

function withOption(
  state: Answering,
  { field, option: { id } }: OptionControl,
  isPicked: boolean,
): Answering {
  const picked = picksOf(state, field);
  const others = field.type === "choice" ? [] : picked;
  const ids = (isPicked ? select : deselect)(field.options, others, [id]);
  return withPicks(state, field, ids);
}

/** Moves an option to a place, counted from 1. The others keep their order. */
export function withPlace(
  state: Answering,
  { field, option: { id } }: PlaceControl,
  place: number,
): Answering {
  const others = picksOf(state, field).filter((each) => each !== id);
  return withPicks(state, field, others.toSpliced(Math.max(place - 1, 0), 0, id));
}

const withVerdict = (state: Answering, { key }: ItemControl, choice: string | undefined) =>
  entering(state, { verdicts: { ...state.entered.verdicts, [key]: choice } });

function withBulkChoice(state: Answering, { field }: BulkControl): Answering {
  const verdicts = { ...state.entered.verdicts };
  for (const item of openItems(field)) verdicts[entryKey(field, item)] ??= field.bulkChoice;
  return entering(state, { verdicts });
}

/** Undefined where Space picks nothing. */
export function pickWithSpace(state: Answering, focus: Control | undefined): Answering | undefined {
  if (focus?.type === "option")
    return withOption(state, focus, !picksOf(state, focus.field).includes(focus.option.id));
  if (focus?.type === "place") return { ...state, isLifted: !state.isLifted };
  if (focus?.type === "bulk") return withBulkChoice(state, focus);
  if (focus?.type !== "item") return undefined;
  const { choices } = focus.field;
  const at = choices.findIndex(({ id }) => id === state.entered.verdicts[focus.key]);
  return withVerdict(state, focus, choices[at + 1]?.id);
}

type Picks = Map<string, (state: Answering) => Answering>;

/** What each number on the screen picks, in the question that has the focus, or else in the first. In an order it is a place. */
function numberedAt(state: Answering, focus: Control | undefined): Picks | undefined {
  if (focus?.type === "place")
    return new Map(
      focus.field.options.map((_, at) => [String(at + 1), (from) => withPlace(from, focus, at + 1)]),
    );
  const controls = controlsOf(state);
  const at = focus ?? controls[0];
  if (at?.type === "item") {
    const decide = (choice: string) => (from: Answering) => {
      const next = withVerdict(from, at, choice);
      return { ...next, focus: needsReason(next, at.field, at.item) ? reasonKey(at.field, at.item) : at.key };
    };
    return new Map(numbered(at.field.choices).map(({ id, number }) => [String(number), decide(id)]));
  }
  if (at?.type !== "option") return undefined;
  const pick = (control: OptionControl) => (from: Answering) => {
    const isPicked =
      control.field.type === "choice" || !picksOf(from, control.field).includes(control.option.id);
    return { ...withOption(from, control, isPicked), focus: control.key };
  };
  return new Map(
    controls.flatMap((each) =>
      each.type === "option" && each.field === at.field ? [[String(each.number), pick(each)]] : [],
    ),
  );
}

/**
 * A digit picks at once. If the next one makes a longer number that is shown, as 1 and 0 do on a scale to 10,
 * that number takes its place. Undefined where nothing has a number.
 */
export function pickWithDigit(
  state: Answering,
  focus: Control | undefined,
  digit: string,
): Answering | undefined {
  const picks = numberedAt(state, focus);
  if (!picks) return undefined;
  const begins = (digits: string) => [...picks.keys()].some((number) => number.startsWith(digits));
  const last = state.run?.number;
  const isLonger = last && begins(last.digits + digit);
  const number = isLonger
    ? { ...last, digits: last.digits + digit }
    : { digits: digit, before: state.entered };
  const from = { ...state, entered: number.before, run: state.run && { ...state.run, number } };
  const pick = picks.get(number.digits);
  if (pick) return pick(from);
  if (begins(number.digits)) return telling(from, `${number.digits}… Type the rest of the number.`);
  return telling(from, `Nothing here has the number ${last?.digits ?? ""}${digit}.`, "bad");
}
