import type { Seed } from "../seed.ts";

/** The service is the demo's own health route, so a granted call really works and goes nowhere else. */
export default (async ({ url, owner, agent }) => {
  await owner.call("POST /companies/:companyId/services", {
    body: {
      slug: "status",
      name: "Status page",
      baseUrl: `${url}/api/health`,
      auth: { type: "api_key", header: "X-Api-Key" },
    },
  });
  const support = await agent("Support agent");
  await support.interactions.create({
    kind: "connection_intent",
    payload: {
      version: 1,
      serviceSlug: "status",
      reason: "I want to check for an outage before I reply. Any key will do here.",
    },
  });
}) satisfies Seed;
