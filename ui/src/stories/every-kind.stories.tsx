// Each story is one state of every kind in the registry, so a new kind needs no edit here.
import { type AnyInteraction, ISSUE_THREAD_INTERACTION_KINDS, kinds } from "@askthread/shared";
import { cardStates, FIXTURE, sampleValues } from "@askthread/shared/testing";
import type { Meta, StoryObj } from "@storybook/react-vite";
import type { PostAnswer } from "../cards/use-answering.ts";
import { draftKey, writeDraft } from "../drafts/store.ts";
import { StoryCard } from "./story-card.tsx";

type Args = { kind: string; state: string; post?: PostAnswer };

function cardsIn({ kind: only, state }: Args, story: string): AnyInteraction[] {
  return kinds.flatMap((kind) => {
    const card = [kind.name, "all"].includes(only) ? cardStates(kind)[state] : undefined;
    return card ? [{ ...card, id: `${story}-${kind.name}` }] : [];
  });
}

export default {
  title: "Cards/Every kind",
  args: { kind: "all" },
  argTypes: {
    kind: { control: "select", options: ["all", ...ISSUE_THREAD_INTERACTION_KINDS] },
    state: { table: { disable: true } },
    post: { table: { disable: true } },
  },
  render: (args, { id }) => (
    <>
      {cardsIn(args, id).map((card) => (
        <StoryCard key={card.id} card={card} {...(args.post && { post: args.post })} />
      ))}
    </>
  ),
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

const inState = (state: string): Story => ({ args: { state } });

/** Pending cards whose drafts are filled in and then sent. */
const sent = (valuesFor: (card: AnyInteraction) => object, post?: PostAnswer): Story => ({
  args: { state: "pending", post },
  beforeEach({ args, id }) {
    for (const card of cardsIn(args, id))
      writeDraft(draftKey(FIXTURE.person.id, `card:${card.id}`), valuesFor(card));
  },
  play({ canvasElement }) {
    for (const button of canvasElement.querySelectorAll<HTMLElement>("[data-submit]")) button.click();
  },
});

export const Pending = inState("pending");
export const Submitting = sent(
  (card) => sampleValues(card),
  () => new Promise(() => {}),
);
// A note past its limit is a fault that a card of any kind can have.
export const Invalid = sent(() => ({ ":note": "Too long. ".repeat(401) }));
export const Resolved = inState("resolved");
export const Rejected = inState("rejected");
export const Stale = inState("stale");
export const Superseded = inState("superseded");
export const Expired = inState("expired");
export const Withdrawn = inState("withdrawn");
export const Largest = inState("largest");
export const LargestResolved = inState("largestResolved");
