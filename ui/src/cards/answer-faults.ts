// What is wrong with an answer, by the field or the item that shows it.
import {
  type AnyInteraction,
  type Fault,
  type FieldIssue,
  type Form,
  type FormAction,
  type FormValues,
  fault,
  faultsOf,
  itemFaultOf,
  itemValues,
  sameJson,
} from "@askthread/shared";
import { faultsByPlace, fieldNamedBy } from "../drafts/field-faults.ts";
import { timeZone } from "./fields/local-time.ts";
import { bodyOf, type Sent, skipReasonIn } from "./sent-answer.ts";
import { NOTE, SKIP, SKIP_REASON } from "./shell-fields.ts";

type Place = { field: string; item?: string };
type PlacedFault = Place & { fault: Fault };

/** What can be told before sending. */
export function faultsBeforeSending(form: Form, action: FormAction, values: FormValues): PlacedFault[] {
  const withNote = { ...action, sends: [...action.sends, NOTE.name] };
  const faults = faultsOf({ ...form, actions: [withNote] }, action.action, values, timeZone);
  const [actual, maximum] = [skipReasonIn(values).length, SKIP_REASON.maxLength];
  if (action === SKIP && faults.size === 0 && actual > maximum)
    faults.set(SKIP_REASON.name, fault("too_big", { origin: "string", maximum, actual }));

  return [...faults].flatMap(([name, ofField]): PlacedFault[] => {
    const field = form.fields.find((each) => each.name === name);
    const ofItems = itemValues(values[name]).flatMap((given) => {
      const ofItem = field?.type === "per_item_choice" && itemFaultOf(field, given);
      return ofItem ? [{ field: name, item: given.id, fault: ofItem }] : [];
    });
    return ofItems.length > 0 ? ofItems : [{ field: name, fault: ofField }];
  });
}

const entryAt = (entries: FormValues, { field, item }: Place) =>
  item === undefined ? entries[field] || "" : itemValues(entries[field]).find(({ id }) => id === item);

const PROBE = "\0";

function withProbe(entries: FormValues, { field, item }: Place): FormValues {
  const entry = entries[field];
  if (item === undefined) return { ...entries, [field]: Array.isArray(entry) ? [PROBE] : PROBE };
  const probed = { id: PROBE, choice: PROBE, reason: PROBE };
  return { ...entries, [field]: itemValues(entry).map((each) => (each.id === item ? probed : each)) };
}

/**
 * The server names a path in the request, which each kind shapes in its own way. It belongs to the one place
 * whose entry, if changed, would change what is there; or else to the field that it names.
 */
function placeFinder(card: AnyInteraction, form: Form, sent: Sent) {
  const { sends = [] } = [...form.actions, SKIP].find(({ action }) => action === sent.action) ?? {};
  const fields = new Map([...sends, NOTE.name].map((field) => [field, { field } as Place]));
  const places = [...fields.values()].flatMap((place) => {
    const entry = sent.entries[place.field];
    const items = itemValues(entry).map(({ id }) => ({ ...place, item: id }));
    return items.length > 0 ? items : entry?.length ? [place] : [];
  });
  const body = bodyOf(card, sent);
  const probes = places.map((place) => bodyOf(card, { ...sent, entries: withProbe(sent.entries, place) }));
  const aliases: Record<string, string> = sent.action === SKIP.action ? { reason: SKIP_REASON.name } : {};

  return (path: FieldIssue["path"]): Place | undefined => {
    const at = (root: unknown) => path.reduce((value, key) => Object(value)[key], root);
    const owners = places.filter((_, index) => !sameJson(at(probes[index]), at(body)));
    if (owners.length === 1) return owners[0];
    return fields.get(fieldNamedBy(path, new Set(fields.keys()), aliases) ?? "");
  };
}

/** The server's faults with an answer. `isWhole` if each has a place. */
export function faultsInRefusal(
  card: AnyInteraction,
  form: Form,
  sent: Sent | undefined,
  error: Error | null,
) {
  let placeOf: ReturnType<typeof placeFinder> | undefined;
  const { faults, isWhole } = faultsByPlace(error, (path) => {
    placeOf ??= sent && placeFinder(card, form, sent);
    return placeOf?.(path);
  });
  const placed = [...faults].map(([place, text]) => ({ ...place, fault: fault("breaks_rule", { text }) }));
  return {
    isWhole,
    /** A fault goes once its entry has been changed. */
    stillIn: (values: FormValues): PlacedFault[] =>
      placed.filter((place) => sameJson(entryAt(values, place), entryAt(sent?.entries ?? {}, place))),
  };
}
