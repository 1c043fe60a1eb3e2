import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { OAUTH_CLIENT, startProvider } from "../../../tests/support/outside-service.ts";
import { invitedBy, reasonOf, signInTools } from "../../../tests/support/single-sign-on.ts";
import { examineSecrets } from "../doctor/secrets.ts";
import { HOUR, MINUTE } from "../platform/clock.ts";
import { readMigrations } from "../platform/database/migrate.ts";
import { callerAt, startTestServer } from "../testing/index.ts";
import { offlineParameters } from "./dialects.ts";
import { recheckPeople } from "./recheck.ts";
import { identities } from "./tables.ts";

const PUBLIC_URL = "https://ask.example.com";
let server;
let provider;
const { newAccount, newBrowser, browserOf } = signInTools(() => ({ server, provider }));

beforeAll(async () => {
  server = await startTestServer({ env: { ASKTHREAD_PUBLIC_URL: PUBLIC_URL } });
});
afterEach(async () => {
  await server.services.chores.drained();
  await provider?.close();
  // Or each later test's provider would be discovered for them.
  await server.services.db.update(identities).set({ checkAt: null });
});
afterAll(() => server.stop());

/** Each test has a provider of its own, which therefore must never see another's tokens. */
async function useProvider(options = {}) {
  provider = await startProvider(`${PUBLIC_URL}/sign-in/callback`, options);
  server.services.config.singleSignOn = {
    // Given in full, so that a provider on loopback may name any issuer.
    issuer: `${provider.url}/.well-known/openid-configuration`,
    clientId: OAUTH_CLIENT.id,
    clientSecret: OAUTH_CLIENT.secret,
    name: "Acme ID",
    joinDomains: ["example.com"],
    joinRole: "member",
  };
}

/** An owner who came through the provider, with a second device and a key that they got from that sign-in. */
async function signedIn() {
  const company = await server.newCompany();
  const [account, browser, phone] = [newAccount(), newBrowser(), newBrowser()];
  const { id } = (await browser.signIn(account, await invitedBy(company.owner, "owner"))).body;
  const key = await browser.newKey();
  await phone.open((await key.post("/auth/links")).url);
  const statuses = () =>
    Promise.all([browser, phone, key].map(async (each) => (await each.send("GET", "/me")).status));
  return { id, company, account, browser, phone, key, statuses };
}

function silenceWarnings() {
  const warn = vi.spyOn(server.services.log, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn;
}

const refreshes = () => provider.grants.filter(({ type }) => type === "refresh_token");

test("a refresh token keeps a person signed in for days, is stored sealed, and is used once by racing servers", async () => {
  await useProvider();
  const { statuses } = await signedIn();
  for (let round = 1; round <= 3; round++) {
    server.skipTime(20 * HOUR);
    await Promise.all([1, 2, 3].map(() => recheckPeople(server.services)));
    await server.services.chores.drained();
    expect([refreshes().length, await statuses()]).toEqual([round, [200, 200, 200]]);
  }
  const { db, config } = server.services;
  expect(JSON.stringify(await db.select().from(identities))).not.toContain(refreshes()[2].refresh_token);
  expect(await examineSecrets(db.$client, config)).toMatchObject({ status: "ok" });
  expect(
    JSON.stringify(await examineSecrets(db.$client, { ...config, secretKey: "0".repeat(64) })),
  ).toContain("identities");
});

test("once the provider refuses them, all that they got pauses, until they sign in again", async () => {
  await useProvider();
  const { account, key, statuses } = await signedIn();
  server.skipTime(50 * MINUTE);
  const [link, invitation] = [await key.post("/auth/links"), await invitedBy(key)];
  provider.accounts[account.login].disabled = true;
  await server.advance(11 * MINUTE);

  expect(await statuses()).toEqual([401, 401, 401]);
  expect((await key.send("GET", "/me")).body.error).toMatch(/provider has to confirm you again/);
  expect(reasonOf(await newBrowser().open(link.url))).toBe("unconfirmed");
  const joining = { token: invitation.body.invite, name: "Again" };
  expect((await newBrowser().send("POST", "/auth/accept-invite", joining)).status).toBe(401);

  provider.accounts[account.login].disabled = false;
  await newBrowser().signIn(account);
  expect(await statuses()).toEqual([200, 200, 200]);
});

test.each([
  ["access_denied", 401],
  ["admin_policy_enforced", 401],
  ["invalid_client", 200],
])("after a refresh that fails with %s, their key gets %i", async (error, status) => {
  silenceWarnings();
  await useProvider();
  const { key } = await signedIn();
  Object.assign(provider.outage, { of: /^\/token/, error });
  await server.advance(2 * HOUR);
  expect((await key.send("GET", "/me")).status).toBe(status);
});

test("with no refresh token a sign-in lasts a day, and a link of their own doesn't stretch it", async () => {
  await useProvider({ settings: { issueRefreshToken: () => false } });
  const { account, browser, key, statuses } = await signedIn();
  await server.advance(23.5 * HOUR);
  expect((await newBrowser().open((await key.post("/auth/links")).url)).status).toBe(200);
  await server.advance(HOUR);
  expect(await statuses()).toEqual([401, 401, 401]);
  await browser.signIn(account);
  expect(await statuses()).toEqual([200, 200, 200]);
});

test.each([
  ["token endpoint", /^\/token/],
  ["whole site", /./],
])(
  "while the provider's %s is down, access lasts out the day, and then returns by itself",
  async (_part, paths) => {
    const warn = silenceWarnings();
    await useProvider();
    const { statuses } = await signedIn();
    provider.outage.of = paths;
    await server.advance(23 * HOUR);
    expect(await statuses()).toEqual([200, 200, 200]);
    await server.advance(2 * HOUR);
    expect(await statuses()).toEqual([401, 401, 401]);
    const warnings = new Set(warn.mock.calls.map(([, message]) => message));
    expect([...warnings]).toEqual(["The provider could not be asked about a person"]);

    provider.outage.of = undefined;
    await server.advance(5 * MINUTE);
    expect(await statuses()).toEqual([200, 200, 200]);
  },
);

test("`askthread login` lets the owner in for a day, or for good with single sign-on off, and owner.key never pauses", async () => {
  await useProvider({ settings: { issueRefreshToken: () => false } });
  const file = callerAt(
    server.url,
    readFileSync(path.join(server.database.dataDir, "owner.key"), "utf8").trim(),
  );
  const owner = await file.get("/me");
  const browser = await browserOf(owner);
  const status = async () => (await browser.send("GET", "/me")).status;
  await browser.link(newAccount());
  server.skipTime(25 * HOUR);
  expect([await status(), (await file.send("GET", "/me")).status]).toEqual([401, 200]);

  await browserOf(owner);
  expect(await status()).toBe(200);
  server.skipTime(25 * HOUR);
  expect(await status()).toBe(401);

  server.services.config.singleSignOn = undefined;
  await browserOf(owner);
  server.skipTime(25 * HOUR);
  expect(await status()).toBe(200);
});

test("an owner's link stands in only if they own all the person's companies, and pauses with its maker", async () => {
  await useProvider({ settings: { issueRefreshToken: () => false } });
  const { id, company, account, key, statuses } = await signedIn();
  const linkFor = async (userId, by, path = company.path) =>
    (await by.post(`${path}/members/${userId}/sign-in-links`)).url;
  const side = await server.newCompany();
  // As the other owner, they make a link for themselves.
  const asOther = newBrowser();
  await asOther.open(await linkFor(company.owner.id, key));
  const asOthersKey = await asOther.newKey();
  server.skipTime(20 * HOUR);
  await newBrowser().open(await linkFor(id, asOthersKey));
  server.skipTime(5 * HOUR);
  expect([await statuses(), (await asOthersKey.send("GET", "/me")).status]).toEqual([[401, 401, 401], 401]);

  expect((await newBrowser().open(await linkFor(id, company.owner))).status).toBe(200);
  expect(await statuses()).toEqual([200, 200, 200]);
  await newBrowser().signIn(account, await invitedBy(side.owner));
  server.skipTime(25 * HOUR);
  expect(reasonOf(await newBrowser().open(await linkFor(id, side.owner, side.path)))).toBe("unconfirmed");
});

test("nobody leaves the check by themselves; on the operator's word they do, and their other sign-ins end", async () => {
  await useProvider();
  const { id, browser, phone, key, statuses } = await signedIn();
  for (const each of [browser, phone, key])
    expect(reasonOf(await each.send("DELETE", "/me/sso"))).toBe("bound");
  expect(reasonOf(await browser.link(newAccount()))).toBe("bound");

  const admitted = await browserOf({ id });
  expect((await admitted.send("DELETE", "/me/sso")).status).toBe(200);
  await server.advance(25 * HOUR);
  expect([await statuses(), (await admitted.send("GET", "/me")).status, refreshes()]).toEqual([
    [401, 401, 200],
    200,
    [],
  ]);
});

test("a client that may not have offline_access is sent round again without it, invitation and all", async () => {
  silenceWarnings();
  await useProvider({
    client: { scope: "openid email profile" },
    settings: { scopes: ["openid", "email", "profile", "offline_access"] },
  });
  const company = await server.newCompany();
  const [account, browser] = [newAccount(), newBrowser()];
  const { url } = (await browser.signIn(account, await invitedBy(company.owner))).body.details;
  const { body: me } = await browser.finish(await provider.consent(url, account));
  expect(me.companies).toMatchObject([{ id: company.id }]);
});

test("so is a person who is refused it only for their code, as by Keycloak, but not for ever", async () => {
  silenceWarnings();
  await useProvider();
  const [account, browser] = [newAccount({ domain: "example.com" }), newBrowser()];
  const sentRound = async () => {
    Object.assign(provider.outage, { of: /^\/token/, error: "not_allowed" });
    return provider.consent((await browser.signIn(account)).body.details.url, account);
  };
  expect((await browser.finish(await sentRound())).body.code).toBe("service_failed");
  const query = await sentRound();
  provider.outage.of = undefined;
  expect((await browser.finish(query)).status).toBe(200);
});

test("a newcomer can join in a browser whose person is paused, which has no way to sign out", async () => {
  await useProvider({ settings: { issueRefreshToken: () => false } });
  const { company, browser } = await signedIn();
  server.skipTime(25 * HOUR);
  const token = (await invitedBy(company.owner)).body.invite;
  await browser.send("POST", "/auth/accept-invite", { token, name: "Newcomer" });
  expect((await browser.send("GET", "/me")).body.name).toBe("Newcomer");
});

test("a sign-in from before the upgrade has a day, and can't disconnect", async () => {
  await useProvider({ settings: { issueRefreshToken: () => false } });
  const { id, browser, statuses } = await signedIn();
  const run = (statement) => server.services.db.$client.query(statement);
  await run(`update users set confirmed_until = null where id = '${id}'`);
  await run(`update credentials set created_by_user_id = null where user_id = '${id}'`);
  const statements = readMigrations().flatMap((migration) => migration.sql);
  // The database's own clock doesn't move with the test's.
  for (const statement of statements.filter((each) => /UPDATE.*"confirmed_until"/s.test(each)))
    await run(statement.replace("now()", `timestamptz '${server.clock.now()}'`));

  server.skipTime(23 * HOUR);
  expect([await statuses(), reasonOf(await browser.send("DELETE", "/me/sso"))]).toEqual([
    [200, 200, 200],
    "bound",
  ]);
  server.skipTime(2 * HOUR);
  expect(await statuses()).toEqual([401, 401, 401]);
});

/** oidc-provider under Google's name, and with the ways that Google documents. */
const likeGoogle = {
  issuer: "https://accounts.google.com",
  settings: {
    scopes: ["openid"],
    extraParams: ["access_type"],
    conformIdTokenClaims: false,
    rotateRefreshToken: false,
    expiresWithSession: () => false,
    issueRefreshToken: () => true,
  },
};

test("through Google, an address of the domain joins only with a listed `hd` in the ID token", async () => {
  await useProvider(likeGoogle);
  const joining = (hd) => newBrowser().signIn(newAccount({ domain: "example.com", hd }));
  expect([reasonOf(await joining(undefined)), reasonOf(await joining("elsewhere.org"))]).toEqual([
    "stranger",
    "stranger",
  ]);
  expect((await joining("Example.com")).status).toBe(200);
  await server.advance(2 * HOUR);
  expect(refreshes()).toHaveLength(1);

  await provider.close();
  await useProvider({ ...likeGoogle, settings: { ...likeGoogle.settings, conformIdTokenClaims: true } });
  expect(reasonOf(await joining("example.com"))).toBe("stranger");
});

test.each([
  ["https://accounts.google.com", [], { access_type: "offline", prompt: "consent" }],
  ["accounts.google.com", [], { access_type: "offline", prompt: "consent" }],
  ["https://accounts.google.com.example.org", [], {}],
  [
    "https://login.microsoftonline.com/a/v2.0",
    ["offline_access"],
    { scope: "openid email profile offline_access" },
  ],
  [
    "https://id.example.com",
    ["offline_access"],
    { scope: "openid email profile offline_access", prompt: "consent" },
  ],
])("%s is asked for a refresh token in its own way", (issuer, scopes_supported, parameters) => {
  expect(offlineParameters({ issuer, scopes_supported })).toEqual(parameters);
});
