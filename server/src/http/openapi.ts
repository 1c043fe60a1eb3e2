import type { FastifyInstance, RouteOptions } from "fastify";

/** Serves a description of each route under `/api` that is added to `scope` after this call. */
export function serveOpenApi(scope: FastifyInstance): void {
  const routes: RouteOptions[] = [];
  scope.addHook("onRoute", (route) => {
    if (route.url.startsWith("/api/") && route.method !== "HEAD") routes.push({ ...route });
  });

  // Built on the first request: most servers never get one, and would pay for it at every start.
  let document: Promise<string> | undefined;
  scope.get(
    "/api/openapi.json",
    { schema: { summary: "This description of the API" } },
    (_request, reply) => {
      document ??= import("./openapi-document.ts").then(({ describeRoutes }) => describeRoutes(routes));
      reply.type("application/json");
      return document;
    },
  );
}
