// A browser's part in single sign-on, for a test server and a provider from `startProvider`.
import { randomUUID } from "node:crypto";
import { callerAt } from "../../server/src/testing/index.ts";

export const tokenOf = (url: string) => new URL(url).hash.slice(1);
export const reasonOf = ({ body }) => body.details?.reason;
export const invitedBy = async (someOwner, role = "member") => ({
  body: { invite: tokenOf((await someOwner.post("/companies/current/invites", { role })).url) },
});

export function signInTools(current: () => { server; provider }) {
  /** An account at the provider, by default with a verified address of a domain that isn't listed. */
  function newAccount({ domain = "elsewhere.org", ...claims } = {}) {
    const { accounts } = current().provider;
    const login = randomUUID();
    accounts[login] = { name: "Aiko", email: `${login}@${domain}`, email_verified: true, ...claims };
    return { login, ...accounts[login] };
  }

  function newBrowser() {
    const { server, provider } = current();
    const cookies = new Map();
    async function send(method, route, body?, at = server) {
      const cookie = [...cookies.values()].join("; ");
      const reply = await callerAt(at.url, "").send(method, route, body, { authorization: "", cookie });
      for (const [pair] of reply.headers.getSetCookie().map((line) => line.split(";"))) {
        const [name, value] = pair.split("=");
        if (value) cookies.set(name, pair);
        else cookies.delete(name);
      }
      return reply;
    }
    const visitProvider = async ({ login }, { route = "/auth/sso", body = {}, allow = true } = {}) =>
      provider.consent((await send("POST", route, body)).body.url, { login, allow });
    const finish = (query, at?) => send("POST", "/auth/sso/callback", { query }, at);
    return {
      cookies,
      send,
      visitProvider,
      finish,
      signIn: async (account, options?) => finish(await visitProvider(account, options)),
      link: async (account) => finish(await visitProvider(account, { route: "/me/sso" })),
      open: (link: string) => send("POST", "/auth/sign-in", { token: tokenOf(link) }),
      newKey: async () => callerAt(server.url, (await send("POST", "/me/keys", {})).body.token),
    };
  }

  /** Signed in with the link that `askthread login` has the server print. */
  async function browserOf({ id }) {
    const { server } = current();
    const browser = newBrowser();
    await server.operator.post("/operator/sign-in-links", { person: id });
    await browser.open(server.printedLinks.at(-1));
    return browser;
  }

  return { newAccount, newBrowser, browserOf };
}
