import { Readable } from "node:stream";
import { auditQuery, insightsSchema, periodQuery } from "@askthread/shared";
import { companyParams } from "../access/principal.ts";
import type { Feature } from "../platform/api.ts";
import { MINUTE } from "../platform/clock.ts";
import { createLongReads } from "./long-reads.ts";

/** A download from which nothing is read for this long is cut off. */
const STALLED_MS = 5 * MINUTE;

export const insightRoutes: Feature = (api, services) => {
  const beginLongRead = createLongReads(services);

  api.get(
    "/companies/:companyId/insights",
    {
      schema: {
        summary: "Report how long agents waited and how their cards ended, by default in the last 30 days",
        params: companyParams,
        querystring: periodQuery,
        response: { 200: insightsSchema },
      },
    },
    async ({ companyId, query }, reply) => {
      const { reportInsights } = await import("./report.ts");
      return reportInsights(services, beginLongRead(reply), companyId, query);
    },
  );

  api.get(
    "/companies/:companyId/activity/export",
    {
      exposeHeadRoute: false,
      schema: {
        summary: "Download the company's log, oldest first, as JSON lines or CSV",
        params: companyParams,
        querystring: auditQuery,
      },
    },
    async ({ companyId, query }, reply) => {
      const { exportAudit } = await import("./audit-export.ts");
      const file = exportAudit(services, beginLongRead(reply), companyId, query);
      reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
      return reply
        .type(file.contentType)
        .header("content-disposition", `attachment; filename="${file.name}"`)
        .send(Readable.from(file.text, { objectMode: false }));
    },
  );
};
