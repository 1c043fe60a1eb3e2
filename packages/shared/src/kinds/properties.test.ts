import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerFrom, faultsOf, faultText, formOf, kinds, Refusal, summaryOf } from "../index.ts";
import { answeredCard, pendingCard, sampleValues } from "../testing/index.ts";

const SEEDED = { seed: 6, numRuns: 150 };

/** What `attempt` returns, or null if it is refused. Any other error would be a 500, and fails the test. */
function unlessRefused(attempt, isExpected = () => true) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal && isExpected(error)) return null;
    throw error;
  }
}

function hasWords(issue) {
  try {
    return !faultText(issue).includes("in the form that this field takes");
  } catch {
    return false;
  }
}

/** A kind may have a rule across fields, under a code of its own. What a field's type can check, the form must. */
const isOwnRule = ({ code, details }) => code === "unprocessable" && !details.issues.some(hasWords);

/** `value` with one part of it, at any depth, dropped, doubled or replaced by any JSON. */
function damaged(value) {
  const replaced = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
  if (typeof value !== "object" || value === null) return replaced;
  const inside = Object.entries(value).map(([key, child]) =>
    damaged(child).map((part) => (Array.isArray(value) ? value.with(+key, part) : { ...value, [key]: part })),
  );
  return fc.oneof(replaced, ...inside, ...(Array.isArray(value) ? [fc.constant([...value, ...value])] : []));
}

function valueFor(field, sample) {
  const text = fc.string({ unit: "grapheme", minLength: 1 }).filter((typed) => typed.trim() !== "");
  const ids = (field.options ?? field.choices ?? []).map((each) => each.id);
  const perItem = ({ id }) =>
    fc.record({ id: fc.constant(id), choice: fc.constantFrom(...ids), reason: text });
  const blankIfAllowed = (given) => (field.required ? given : fc.option(given, { nil: undefined }));
  switch (field.type) {
    case "text":
      return blankIfAllowed(field.short ? fc.constant(sample) : text);
    case "order":
      return fc.shuffledSubarray(ids, { minLength: ids.length });
    case "choice":
      return blankIfAllowed(fc.constantFrom(...ids));
    case "per_item_choice":
      return fc.tuple(...field.items.map(perItem));
    case "multi_choice":
      return fc
        .shuffledSubarray(field.options, { minLength: field.min, maxLength: field.max })
        .map((picked) => [
          ...new Set(picked.flatMap(({ id, parentId }) => (parentId ? [id, parentId] : id))),
        ]);
  }
}

describe.each(kinds.map((kind) => [kind.name, kind]))("%s", (_name, kind) => {
  const card = pendingCard(kind);

  it("refuses a damaged payload, or can show the card", () => {
    const property = fc.property(damaged(kind.guide.example), (payload) => {
      const asked = unlessRefused(() => pendingCard(kind, { payload }));
      expect(formOf(asked ?? card).actions).not.toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  it("refuses a damaged answer, or stores a result that its schema reads", () => {
    const { action, ...body } = kind.guide.exampleAnswer;
    const property = fc.property(damaged(body), (sent) => {
      const result = unlessRefused(() => answeredCard(card, { ...sent, action }).result);
      expect(result && kind.result.safeParse(result).error).toBeFalsy();
    });
    fc.assert(property, SEEDED);
  });

  it("takes whatever its form allows, and the same again changes nothing", () => {
    const form = formOf(card);
    const samples = sampleValues(card);
    const values = fc.record(
      Object.fromEntries(form.fields.map((field) => [field.name, valueFor(field, samples[field.name])])),
    );
    const actions = form.actions
      .map(({ action }) => action)
      .filter((each) => !kind.reservedActions?.includes(each));
    const property = fc.property(fc.constantFrom(...actions), values, (action, entered) => {
      const answer = { ...answerFrom(card, action, entered), action };
      fc.pre(faultsOf(form, action, entered).size === 0);
      const settled = unlessRefused(() => answeredCard(card, answer), isOwnRule);
      if (!settled) return;
      expect(settled.status).not.toBe("pending");
      expect(settled.payload).toEqual(card.payload);
      expect(summaryOf(settled)).not.toBe("");
      expect(answeredCard(settled, answer)).toEqual(settled);
    });
    fc.assert(property, SEEDED);
  });
});
