import type { Feature } from "../../platform/api.ts";

export const openApiRoute: Feature = ({ route }) => {
  // Built on the first request: most servers never get one, and would pay for it at every start.
  let document: Promise<string> | undefined;
  route("GET /openapi.json", (_request, reply) => {
    document ??= import("./document.ts").then(({ describeApi }) => JSON.stringify(describeApi()));
    reply.type("application/json");
    return document;
  });
};
