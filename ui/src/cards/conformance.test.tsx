// @vitest-environment happy-dom
// The board's share of the conformance suite. These are the fixtures that each kind's stories show.
import { existsSync } from "node:fs";
import { kinds } from "@askthread/shared";
import { answeredCard, cardStates, pendingCard, workedExampleOf } from "@askthread/shared/testing";
import { screen } from "@testing-library/react";
import { describe, expect, it } from "vitest";
import { renderCard } from "../../testing/render-card.tsx";

const ENDINGS = {
  stale: "Stale: what it asked about has changed",
  superseded: "Superseded by a comment",
  expired: "Expired: nobody answered in time",
  withdrawn: "Withdrawn",
};

const loading = () => screen.queryAllByLabelText(/^Loading/);

describe.each(kinds.map((kind) => [kind.name, kind]))("%s", (name, kind) => {
  const component = `ui/src/cards/kinds/${name.replaceAll("_", "-")}`;

  const { action, body, summary } = workedExampleOf(kind);
  const states = { ...cardStates(kind), expected: answeredCard(pendingCard(kind), { action, ...body }) };

  it.each(Object.entries(states))("is drawn when %s", async (state, card) => {
    renderCard(card);
    await expect.poll(loading).toEqual([]);
    const shown = card.status === "pending" ? "[data-submit]" : "[role=status]";
    const text = document.querySelector(shown)?.textContent;
    expect(text, `In ${component}.tsx, draw a ${state} card, with CardActions if it is pending`).toBeTruthy();
    const words = { ...ENDINGS, expected: summary }[state];
    if (words) expect(text).toContain(words);
  });

  it("has a test for its own component, if it has one", () => {
    const untested = existsSync(`${component}.tsx`) && !existsSync(`${component}.test.tsx`);
    expect(untested, `Add ${component}.test.tsx`).toBe(false);
  });
});
