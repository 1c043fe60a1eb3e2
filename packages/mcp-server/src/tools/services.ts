import { serviceCallSchema } from "@askthread/shared";
import * as z from "zod";
import { defineTool } from "../tool.ts";

export const serviceTools = [
  defineTool({
    name: "list_services",
    description: "List the outside services, and whether you have a grant for each.",
    input: z.strictObject({}),
    effect: "reads",
    async run(_input, { client, signal }) {
      const listed = await client.call("GET /companies/:companyId/services", { signal });
      const services = listed.map(({ slug, name, baseUrl, granted }) => ({ slug, name, baseUrl, granted }));
      const message =
        services.length > 0 ? "You can call those that are granted." : "No owner has set up a service.";
      return { message, data: { services } };
    },
  }),

  defineTool({
    name: "call_service",
    description: "Call a granted service. The server adds the credential.",
    input: serviceCallSchema
      .extend({ service: z.string().describe("Its slug") })
      .refine(({ method, body }) => body === undefined || !["GET", "HEAD"].includes(method), {
        path: ["body"],
        error: "This method has no body. Leave it out, or use POST.",
      }),
    effect: "reachesOutside",
    async run({ service, ...call }, { client, signal }) {
      const reply = await client.services.call(service, call, { signal });
      return { message: `The service answered ${reply.status}.`, data: reply };
    },
  }),
];
