import type { ApiKey, IssuedApiKey, Me, OneTimeLink, SignedIn } from "@askthread/shared";
import { type Abortable, type Http, route } from "../http.ts";

/** The person whose key or cookie this client sends. */
export const me = ({ request }: Http) => ({
  get: (options?: Abortable) => request<SignedIn>("GET", "/me", options),
  update: (body: Partial<Pick<Me, "name" | "email">>) => request<Me>("PATCH", "/me", { body }),

  keys: (options?: Abortable) => request<ApiKey[]>("GET", "/me/keys", options),
  createKey: (name?: string) => request<IssuedApiKey>("POST", "/me/keys", { body: { name } }),
  revokeKey: (id: string) => request("DELETE", route`/me/keys/${id}`),

  signIn: (token: string) => request("POST", "/auth/sign-in", { body: { token } }),
  signOut: () => request("POST", "/auth/sign-out", { body: {} }),
  /** A one-time link that signs this person in on another device. */
  createSignInLink: () => request<OneTimeLink>("POST", "/auth/links", { body: {} }),
  acceptInvite: (token: string, name?: string) =>
    request("POST", "/auth/accept-invite", { body: { token, name } }),
});
