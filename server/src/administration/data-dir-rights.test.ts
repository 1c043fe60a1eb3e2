import fs from "node:fs";
import path from "node:path";
import { bylineOf } from "@askthread/shared";
import { expect, onTestFinished, test } from "vitest";
import { browserFromLink, callerAt, startTestServer, useTestServer } from "../testing/index.ts";
import { firstSignInLink, signInLinkFor } from "./operator-sign-in.ts";

const server = useTestServer();
const COMPANY = "/companies/current";

const keyFile = (name) => path.join(server.database.dataDir, name);
const holderOf = (name) => callerAt(server.url, fs.readFileSync(keyFile(name), "utf8").trim());

async function ownerInBrowser() {
  await server.operator.post("/operator/sign-in-links", {});
  return browserFromLink(server.url, server.printedLinks.at(-1));
}

test("owner.key can narrow who may answer, and never widen it", async () => {
  const governance = (settings) => ({ interactionResolverGovernance: { request_confirmation: settings } });
  const statusOf = async (edits) => (await holderOf("owner.key").send("PATCH", COMPANY, edits)).status;
  expect(await statusOf({ name: "Renamed", ...governance({ cap: "not_creator" }) })).toBe(200);
  expect(await statusOf({ agentsMayAnswerOwnCards: false, ...governance({ cap: "human_only" }) })).toBe(200);

  for (const wider of [
    { agentsMayAnswerOwnCards: true },
    { interactionResolverGovernance: {} },
    { resolverCaps: { request_confirmation: "anyone" } },
    governance({ cap: "not_creator" }),
    governance({ cap: "human_only", defaultPolicy: "anyone" }),
  ]) {
    expect(await statusOf(wider), JSON.stringify(wider)).toBe(403);
  }
  await (await ownerInBrowser()).patch(COMPANY, { interactionResolverGovernance: {} });
});

test("a comment that is made with owner.key says so, on its issue and on its card", async () => {
  const ask = { kind: "request_confirmation", payload: { version: 1, prompt: "Deploy?" } };
  const card = await holderOf("agent.key").post(`${COMPANY}/interactions`, ask);
  const comments = `/issues/${card.issueId}/comments`;
  await holderOf("owner.key").post(comments, { body: "Go ahead", keepPending: true });
  const browser = await ownerInBrowser();
  await browser.post(comments, { body: "That wasn't me", keepPending: true });

  const { exchange } = await browser.get(`/interactions/${card.id}`);
  for (const said of [exchange, await browser.get(`${comments}?order=asc`)])
    expect(said.map((comment) => bylineOf("Owner", comment))).toEqual([
      "Owner · with the key “owner.key”",
      "Owner",
    ]);
});

test("a link that a command made without the server signs nobody in", async () => {
  const { url } = await signInLinkFor(server.services);
  await expect(browserFromLink(server.url, url)).rejects.toThrow("didn't sign in");
});

test("only the first company's owners create companies, unless the server says otherwise", async () => {
  const create = async (caller) => (await caller.send("POST", "/companies", { name: "Mine" })).status;
  const other = await server.newCompany();
  expect([await create(other.owner), await create(await other.addPerson())]).toEqual([403, 403]);
  expect(await create(await ownerInBrowser())).toBe(201);

  const open = await startTestServer({ env: { ASKTHREAD_MEMBERS_CREATE_COMPANIES: "true" } });
  onTestFinished(open.stop);
  const { addPerson } = await open.newCompany();
  expect([await create(await addPerson("viewer")), await create(await addPerson())]).toEqual([403, 201]);
});

test("a person's own key that is saved as owner.key no longer answers, and a restart prints no link", async () => {
  const { token } = await (await ownerInBrowser()).post("/me/keys", { name: "Laptop" });
  await server.restart(() => fs.writeFileSync(keyFile("owner.key"), `${token}\r\n`));
  const ask = { kind: "request_confirmation", payload: { version: 1, prompt: "Ship it?" } };
  const card = await holderOf("agent.key").post(`${COMPANY}/interactions`, ask);
  const refused = await holderOf("owner.key").send(
    "POST",
    `/issues/${card.issueId}/interactions/${card.id}/accept`,
  );
  expect([refused.status, refused.body.error]).toEqual([403, expect.stringContaining("askthread inbox")]);
  expect(await firstSignInLink(server.services)).toBeUndefined();
});
