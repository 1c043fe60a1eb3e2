import type { Readable } from "node:stream";
import type { FileRouteKey, ParamOf, Parsed, ReplyOf, RouteKey } from "@askthread/shared/routes";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Services } from "./services.ts";

type Request<Key extends RouteKey> = FastifyRequest<{
  Params: Record<ParamOf<Key>, string>;
  Querystring: Parsed<Key, "query">;
  Body: Parsed<Key, "body">;
}>;

/** A handler that takes the socket over returns nothing. */
type Sent<Key extends RouteKey> =
  ReplyOf<Key> | (Key extends FileRouteKey ? string | Buffer | Readable | undefined : never);

export type Api = {
  /** Gives an entry of the route table its handler. */
  route<Key extends RouteKey>(
    key: Key,
    handler: (request: Request<Key>, reply: FastifyReply) => NoInfer<Sent<Key> | Promise<Sent<Key>>>,
  ): void;
  /** For hooks, and for routes outside `/api`, each with a `config.need`. */
  app: FastifyInstance;
};

/** Adds a feature's routes, outbox handlers and chores. To clean up, add an `onClose` hook. */
export type Feature = (api: Api, services: Services) => void | Promise<void>;

export const OK = { ok: true } as const;
