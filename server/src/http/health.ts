import { Refusal } from "@askthread/shared";
import { sql } from "drizzle-orm";
import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { type Feature, OK, okSchema } from "../platform/api.ts";

const healthSchema = z.object({
  status: z.literal("ok"),
  version: z.string(),
  deploymentMode: z.literal("authenticated"),
});

export const healthRoutes: Feature = (api, { db }) => {
  api.get(
    "/health",
    {
      schema: { summary: "200 when the server and its database are ready", response: { 200: healthSchema } },
    },
    async () => {
      await db.execute(sql`select`);
      return { status: "ok", version: manifest.version, deploymentMode: "authenticated" } as const;
    },
  );
};

/** For a supervisor, which restarts what isn't alive, and a load balancer, which skips what isn't ready. */
export const probeRoutes =
  (leaving: AbortSignal): Feature =>
  (api, { db }) => {
    const probe = (summary: string) => ({ schema: { summary, response: { 200: okSchema } } }) as const;

    api.get(
      "/health/live",
      probe("200 while the process answers, whatever its database does"),
      async () => OK,
    );

    api.get("/health/ready", probe("200 while the server should be sent requests"), async () => {
      if (leaving.aborted) throw new Refusal("unavailable", "This server is shutting down. Use another.");
      await db.execute(sql`select`);
      return OK;
    });
  };
