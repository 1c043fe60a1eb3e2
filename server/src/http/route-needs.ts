import type { Need } from "../access/needs.ts";

/** `public` takes nothing. `operator` and `metrics` each take a token of their own, and no key. */
export type RouteNeed = Need | "public" | "operator" | "metrics";

/** What each route needs. A server with a route that is missing here doesn't start. */
const ROUTE_NEEDS: Record<string, RouteNeed> = {
  // The server
  "GET /openapi.json": "public",
  "GET /health": "public",
  "GET /health/live": "public",
  "GET /health/ready": "public",
  "GET /metrics": "metrics",
  "GET /mcp": "read",
  "POST /mcp": "read",
  "DELETE /mcp": "read",

  // Whoever can read the data directory
  "GET /operator/status": "operator",
  "GET /operator/diagnosis": "operator",
  "POST /operator/backup": "operator",
  "POST /operator/sign-in-links": "operator",
  "POST /operator/keys": "operator",
  "POST /operator/companies/:companyId/plugins": "operator",
  "POST /operator/companies/:companyId/runner-key": "operator",

  // Signing in, and one's own account
  "POST /auth/sign-in": "public",
  "POST /auth/sign-out": "public",
  "POST /auth/preview-invite": "public",
  "POST /auth/accept-invite": "public",
  "GET /auth/sso": "public",
  "POST /auth/sso": "public",
  "POST /auth/sso/callback": "public",
  "POST /auth/links": "newCredential",
  "GET /me": "readAsPerson",
  "PATCH /me": "ownAccount",
  "GET /me/keys": "readAsPerson",
  "POST /me/keys": "newCredential",
  "DELETE /me/keys/:keyId": "ownAccount",
  "GET /me/sso": "readAsPerson",
  "POST /me/sso": "newCredential",
  "DELETE /me/sso": "newCredential",

  // A terminal's right to answer
  "POST /auth/terminals": "public",
  "GET /auth/terminals/:id": "public",
  "POST /auth/end-terminal": "public",
  "GET /terminal-requests/:code": "newAnswerer",
  "POST /terminal-requests/:code/confirm": "newAnswerer",
  "POST /terminal-requests/:code/decline": "newAnswerer",

  // Companies and their people
  "GET /companies": "read",
  "POST /companies": "ownAccount",
  "GET /companies/:companyId": "read",
  "PATCH /companies/:companyId": "manage",
  "GET /companies/:companyId/events": "read",
  "GET /companies/:companyId/activity": "read",
  "GET /companies/:companyId/activity/export": "read",
  "GET /companies/:companyId/insights": "read",
  "GET /companies/:companyId/members": "read",
  "PATCH /companies/:companyId/members/:userId": "manage",
  "DELETE /companies/:companyId/members/:userId": "manage",
  "POST /companies/:companyId/members/:userId/sign-in-links": "admit",
  "GET /companies/:companyId/invites": "manage",
  "POST /companies/:companyId/invites": "admit",
  "DELETE /companies/:companyId/invites/:inviteId": "manage",

  // Agents
  "GET /companies/:companyId/agents": "read",
  "POST /companies/:companyId/agents": "manage",
  "GET /companies/:companyId/connect-lines": "manage",
  "POST /companies/:companyId/try-it": "manage",
  "GET /agents/:agentId": "read",
  "PATCH /agents/:agentId": "manage",
  "DELETE /agents/:agentId": "manage",
  "GET /agents/:agentId/keys": "manage",
  "POST /agents/:agentId/keys": "manage",
  "DELETE /agents/:agentId/keys/:keyId": "manage",
  "GET /agents/:agentId/webhook-secret": "manage",
  "POST /agents/:agentId/webhook-secret": "manage",
  "GET /agents/me": "agent",
  "GET /agents/me/inbox-lite": "agent",

  // Wakes
  "GET /agents/me/wakes": "agent",
  "POST /agents/me/wakes/claim": "agent",
  "POST /agents/me/wakes/hold": "agent",
  "POST /agents/me/wakes/:wakeId/ack": "agent",
  "POST /agents/me/wakes/:wakeId/lease": "agent",
  "POST /agents/me/wakes/:wakeId/fail": "agent",
  "POST /wakes/:wakeId/resend": "writeAsPerson",
  "POST /wakes/:wakeId/dismiss": "writeAsPerson",

  // Issues
  "GET /companies/:companyId/issues": "read",
  "POST /companies/:companyId/issues": "write",
  "GET /issues/:issue": "read",
  "PATCH /issues/:issue": "write",
  "POST /issues/:issue/checkout": "write",
  "POST /issues/:issue/release": "write",
  "GET /issues/:issue/thread": "read",
  "GET /issues/:issue/activity": "read",
  "GET /issues/:issue/heartbeat-context": "read",
  "GET /issues/:issue/comment-effect": "read",
  "GET /issues/:issue/comments": "read",
  "POST /issues/:issue/comments": "write",
  "GET /issues/:issue/comments/:commentId": "read",
  "GET /issues/:issue/documents": "read",
  "GET /issues/:issue/documents/:key": "read",
  "PUT /issues/:issue/documents/:key": "write",
  "DELETE /issues/:issue/documents/:key": "writeAsPerson",
  "GET /issues/:issue/documents/:key/revisions": "read",
  "GET /issues/:issue/documents/:key/revisions/:revisionId": "read",
  "POST /issues/:issue/documents/:key/revisions/:revisionId/restore": "write",
  "GET /issues/:issue/targets": "read",
  "PUT /issues/:issue/targets/:key": "write",

  // Task lists
  "GET /companies/:companyId/task-progress": "read",
  "GET /issues/:issue/histories": "read",
  "POST /issues/:issue/histories": "write",
  "GET /issues/:issue/histories/:historyId/entries": "read",
  "DELETE /issues/:issue/histories/:historyId": "write",

  // Cards
  "GET /companies/:companyId/interactions": "read",
  "POST /companies/:companyId/interactions": "write",
  "GET /companies/:companyId/interactions/count": "read",
  "GET /companies/:companyId/interactions/unheard": "read",
  "GET /interactions/:interactionId": "read",
  "GET /interactions/:interactionId/lineage": "read",
  "GET /issues/:issue/interactions": "read",
  "POST /issues/:issue/interactions": "write",
  "GET /issues/:issue/interactions/:interactionId": "read",
  "POST /issues/:issue/interactions/:interactionId/accept": "answer",
  "POST /issues/:issue/interactions/:interactionId/reject": "answer",
  "POST /issues/:issue/interactions/:interactionId/respond": "answer",
  "POST /issues/:issue/interactions/:interactionId/verdicts": "answer",
  "POST /issues/:issue/interactions/:interactionId/reveal": "reveal",
  "POST /issues/:issue/interactions/:interactionId/withdraw": "write",
  "POST /issues/:issue/interactions/:interactionId/skip": "write",
  "POST /issues/:issue/interactions/:interactionId/cancel": "write",
  "POST /issues/:issue/interactions/:interactionId/leave": "write",
  "POST /issues/:issue/interactions/:interactionId/use": "write",
  "POST /issues/:issue/interactions/:interactionId/ack": "write",

  // Channels
  "GET /companies/:companyId/channels": "readAsPerson",
  "POST /companies/:companyId/channels": "manage",
  "PATCH /companies/:companyId/channels/:channelId": "manage",
  "DELETE /companies/:companyId/channels/:channelId": "manage",
  "POST /companies/:companyId/channels/:channelId/test": "manage",
  "POST /companies/:companyId/channels/:channelId/check": "manage",
  "POST /companies/:companyId/channels/:channelId/link": "newAnswerer",
  "DELETE /companies/:companyId/channels/:channelId/link": "ownAccount",
  "GET /companies/:companyId/channel-deliveries": "manage",
  "POST /companies/:companyId/channel-deliveries/:deliveryId/retry": "manage",

  // Outside services
  "GET /companies/:companyId/services": "read",
  "POST /companies/:companyId/services": "manage",
  "PATCH /companies/:companyId/services/:slug": "manage",
  "DELETE /companies/:companyId/services/:slug": "manage",
  "POST /companies/:companyId/services/:slug/call": "write",
  "GET /companies/:companyId/connections": "readAsPerson",
  "DELETE /companies/:companyId/connections/:id": "writeAsPerson",
  "GET /companies/:companyId/connection-grants": "readAsPerson",
  "DELETE /companies/:companyId/connection-grants/:id": "writeAsPerson",
  "GET /connection-intents/:interactionId": "read",
  "POST /connection-intents/:interactionId/complete": "answer",
  "POST /connection-intents/:interactionId/decline": "answer",
  "POST /connection-intents/:interactionId/authorize": "answer",
  "POST /connections/callback": "answer",

  // Plugins
  "GET /companies/:companyId/plugins": "manage",
  "GET /companies/:companyId/plugins/:name/logs": "manage",
  "DELETE /companies/:companyId/plugins/:name": "manage",

  // Change requests
  "GET /companies/:companyId/projects": "read",
  "POST /companies/:companyId/projects": "manage",
  "GET /projects/:id": "read",
  "PATCH /projects/:id": "manage",
  "DELETE /projects/:id": "manage",
  "GET /companies/:companyId/change-requests": "read",
  "POST /companies/:companyId/change-requests": "write",
  "GET /change-requests/:id": "read",
  "PATCH /change-requests/:id": "write",
  "POST /change-requests/:id/ask-again": "write",
  "POST /change-requests/:id/waive": "answer",
  "POST /change-requests/:id/confirm": "answer",
  "POST /change-requests/:id/jobs": "write",
  "PUT /change-requests/:id/clarifier": "write",
  "GET /change-jobs/:jobId": "read",
  "GET /change-jobs/:jobId/patch": "read",
  "POST /change-jobs/:jobId/cancel": "write",
  "POST /change-jobs/:jobId/retry": "writeAsPerson",
  "POST /companies/:companyId/change-jobs/claim": "runJobs",
  "POST /change-jobs/:jobId/progress": "runJobs",
  "POST /change-jobs/:jobId/attempts": "runJobs",
  "POST /change-jobs/:jobId/finish": "runJobs",
};

/** `url` is the route's pattern. */
export function needOf(method: string, url: string): RouteNeed {
  const route = `${method === "HEAD" ? "GET" : method} ${url.replace(/^\/api\//, "/")}`;
  const need = ROUTE_NEEDS[route];
  if (need) return need;
  throw new Error(`Nothing says what ${route} needs. Add it to route-needs.ts.`);
}
