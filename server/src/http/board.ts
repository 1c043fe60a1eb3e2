import { existsSync } from "node:fs";
import { Refusal } from "@askthread/shared";
import helmet from "@fastify/helmet";
import serveFiles from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { markBrowser } from "../access/spend-once.ts";
import type { Config } from "../platform/config.ts";
import { packageFile } from "../platform/package-files.ts";

export const noSuchRoute = ({ method, url }: FastifyRequest) => {
  throw new Refusal(
    "not_found",
    `There is no route ${method} ${url.split("?")[0]?.slice(0, 200)}. /api/openapi.json lists them.`,
  );
};

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    fontSrc: ["'self'"],
    connectSrc: ["'self'"],
    manifestSrc: ["'self'"],
    // A remote image is never fetched: the board shows a link to it.
    imgSrc: ["'self'", "data:"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
};

const PAGES_THAT_SPEND_A_TOKEN = ["sign-in", "invite"];

/** Serves the built board. Any address that isn't a file is one of its pages. */
export async function serveBoard(scope: FastifyInstance, { config }: { config: Config }): Promise<void> {
  const root = packageFile("dist", "board");
  if (!existsSync(root)) return void scope.setNotFoundHandler(noSuchRoute);

  // Whether to insist on HTTPS is for whoever runs the proxy in front.
  await scope.register(helmet, {
    contentSecurityPolicy,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await scope.register(serveFiles, { root, serve: false, preCompressed: true });
  // Their names hold a hash of their content.
  scope.get<{ Params: { "*": string } }>("/assets/*", ({ params }, reply) =>
    reply.sendFile(`assets/${params["*"]}`, { maxAge: "1y", immutable: true }),
  );
  scope.get<{ Params: { "*": string } }>("/*", (request, reply) => {
    const name = request.params["*"];
    if (/^api(\/|$)/.test(name)) return noSuchRoute(request);
    if (PAGES_THAT_SPEND_A_TOKEN.includes(name)) {
      markBrowser(reply, config);
      return reply.header("cache-control", "no-store").sendFile("index.html", { cacheControl: false });
    }
    const isFile = /^[\w-]+\.\w+$/.test(name) && existsSync(`${root}/${name}`);
    return reply.sendFile(isFile ? name : "index.html");
  });
  scope.setNotFoundHandler(noSuchRoute);
}
