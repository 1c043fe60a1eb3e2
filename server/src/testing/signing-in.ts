import { callerAt } from "./caller.ts";

/** Spends a sign-in link, and calls the API as that browser. */
export async function browserFromLink(url: string, link: string) {
  const signedIn = await fetch(`${url}/api/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token: new URL(link).hash.slice(1) }),
  });
  const [cookie] = signedIn.headers.getSetCookie();
  if (!cookie) throw new Error(`The link didn't sign in: ${await signedIn.text()}`);
  return callerAt(url, "", { cookie: cookie.replace(/;.*/, "") });
}

/** Signs in with a link, and makes a key as Settings does. */
export const keyFromLink = async (url: string, link: string): Promise<string> =>
  (await (await browserFromLink(url, link)).post("/me/keys", { name: "Laptop" })).token;
