// @vitest-environment happy-dom
import { connectionIntent } from "@askthread/shared";
import { answeredCard, FIXTURE, fixtureId, pendingCard } from "@askthread/shared/testing";
import { fireEvent, screen } from "@testing-library/react";
import { describe, expect, it } from "vitest";
import { renderCard } from "../../../testing/render-card.tsx";

const card = pendingCard(connectionIntent);
const path = `/connection-intents/${card.id}`;
const service = { name: "Helpdesk", baseUrl: "https://helpdesk.example.com/api", auth: { type: "api_key" } };
const text = () => document.body.textContent;

async function show(request) {
  const replies = {
    [path]: { service, connections: [], consent: null, ...request },
    [`${path}/complete`]: answeredCard(card),
  };
  const shown = renderCard(card, replies);
  await expect.poll(text).toContain("Decline");
  return shown;
}

describe("connection_intent on the board", () => {
  it("says where a key will go, and keeps it out of the browser's storage", async () => {
    const { posted } = await show({});
    expect(text()).toContain(service.baseUrl);
    fireEvent.change(screen.getByLabelText("API key"), { target: { value: "key-123" } });
    expect(JSON.stringify({ ...localStorage })).not.toContain("key-123");

    fireEvent.click(screen.getByRole("button", { name: "Grant access" }));
    await expect.poll(text).toContain("Access granted");
    expect(posted()).toEqual([{ url: `/api${path}/complete`, body: { apiKey: "key-123" } }]);
  });

  it("gives back the name and the note of a sign-in that was denied", async () => {
    const entered = { name: "Support login", note: "Read only, please" };
    await show({
      service: { ...service, auth: { type: "oauth2" } },
      consent: { state: "denied", userId: FIXTURE.person.id, entered },
    });
    await screen.findByDisplayValue("Support login");
    await screen.findByDisplayValue("Read only, please");
  });

  it("offers an existing connection first, with who made it and when", async () => {
    const made = { createdByUserId: FIXTURE.person.id, createdAt: "2030-03-15T12:00:00.000Z" };
    const { posted } = await show({ connections: [{ id: fixtureId(9), name: "Team key", ...made }] });
    await expect.poll(text).toMatch(/Team key.*Connected by Owner · Mar 1\d, 2030/);
    expect(screen.queryByLabelText("API key")).toBeNull();
    fireEvent.click(screen.getByRole("button", { name: "Grant access" }));
    await expect.poll(() => posted().map((each) => each.body)).toEqual([{ connectionId: fixtureId(9) }]);
  });

  it.each([
    ["denied", "Owner denied consent"],
    ["abandoned", "Owner didn't finish signing in"],
  ])("says why it is still pending after a consent was %s", async (state, why) => {
    await show({
      service: { ...service, auth: { type: "oauth2" } },
      consent: { state, userId: FIXTURE.person.id },
    });
    await expect.poll(text).toContain(why);
    expect(text()).toContain("Sign in to Helpdesk");
  });

  it("can only be declined while its service is not set up", async () => {
    const shown = await show({ service: null });
    expect(text()).toContain("No service called “helpdesk” is set up");
    expect(screen.queryByRole("button", { name: /Connect|Grant/ })).toBeNull();
    fireEvent.click(screen.getByRole("button", { name: "Decline" }));
    await expect.poll(() => shown.card.result?.outcome).toBe("declined");
  });
});
