import type { Invite, Member, MemberRole, OneTimeLink } from "@askthread/shared";
import { type Abortable, type Http, route } from "../http.ts";

export const members = ({ request, companyPath }: Http) => ({
  list: (options?: Abortable) => request<Member[]>("GET", `${companyPath}/members`, options),
  setRole: (userId: string, role: MemberRole) =>
    request<Member>("PATCH", companyPath + route`/members/${userId}`, { body: { role } }),
  remove: (userId: string) => request("DELETE", companyPath + route`/members/${userId}`),
  /** A one-time link that signs a member in again. */
  createSignInLink: (userId: string) =>
    request<OneTimeLink>("POST", companyPath + route`/members/${userId}/sign-in-links`, { body: {} }),

  invites: (options?: Abortable) => request<Invite[]>("GET", `${companyPath}/invites`, options),
  invite: (role?: MemberRole) =>
    request<Invite & OneTimeLink>("POST", `${companyPath}/invites`, { body: { role } }),
  revokeInvite: (id: string) => request("DELETE", companyPath + route`/invites/${id}`),
});
