import * as z from "zod";
import { route } from "./route.ts";

const healthSchema = z.object({
  status: z.literal("ok"),
  version: z.string(),
  deploymentMode: z.literal("authenticated"),
});

export const serverRoutes = {
  "GET /openapi.json": route("getOpenApi", "public", "This description of the API", {
    media: ["application/json"],
  }),
  "GET /health": route("getHealth", "public", "200 when the server and its database are ready", {
    reply: healthSchema,
  }),
  "GET /health/live": route(
    "probeLive",
    "public",
    "200 while the process answers, whatever its database does",
  ),
  "GET /health/ready": route("probeReady", "public", "200 while the server should be sent requests"),
};
