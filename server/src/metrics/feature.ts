import { Refusal } from "@askthread/shared";
import type { FastifyInstance } from "fastify";
import type { Feature } from "../platform/api.ts";
import type { Services } from "../platform/services.ts";

/** Measures `app` if there is a metrics token, and returns the route that Prometheus scrapes. */
export async function measure(app: FastifyInstance, services: Services): Promise<Feature> {
  const metrics = services.config.metricsToken && (await import("./metrics.ts")).createMetrics(app, services);
  return (api) => {
    api.app.get("/metrics", { config: { need: "metrics" } }, async (_request, reply) => {
      if (!metrics)
        throw new Refusal("not_found", "Metrics are off. To turn them on, set ASKTHREAD_METRICS_TOKEN.");
      const text = await metrics.scrape();
      return reply.type(metrics.contentType).send(text);
    });
  };
}
