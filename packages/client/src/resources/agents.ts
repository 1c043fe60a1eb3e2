import type { Agent, ApiKey, CreateAgent, IssuedApiKey, UpdateAgent } from "@askthread/shared";
import { type Abortable, type Http, route } from "../http.ts";

export const agents = ({ request, companyPath }: Http) => ({
  /** The agent whose key this client holds. */
  me: (options?: Abortable) => request<Agent>("GET", "/agents/me", options),
  list: (options?: Abortable) => request<Agent[]>("GET", `${companyPath}/agents`, options),
  get: (id: string, options?: Abortable) => request<Agent>("GET", route`/agents/${id}`, options),
  create: (body: CreateAgent) => request<Agent>("POST", `${companyPath}/agents`, { body }),
  update: (id: string, body: UpdateAgent) => request<Agent>("PATCH", route`/agents/${id}`, { body }),
  remove: (id: string) => request("DELETE", route`/agents/${id}`),

  keys: (id: string, options?: Abortable) => request<ApiKey[]>("GET", route`/agents/${id}/keys`, options),
  /** The reply is the only place where the key's token is ever shown. */
  createKey: (id: string, name?: string, kind?: "standard" | "runner") =>
    request<IssuedApiKey>("POST", route`/agents/${id}/keys`, { body: { name, scope: kind && { kind } } }),
  revokeKey: (id: string, keyId: string) => request("DELETE", route`/agents/${id}/keys/${keyId}`),
});
