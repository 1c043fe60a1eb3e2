import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import * as z from "zod";
import type { Services } from "./services.ts";

/** The routes under `/api`. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Adds a feature's routes, outbox handlers and chores. To clean up, add an `onClose` hook. */
export type Feature = (api: Api, services: Services) => void | Promise<void>;

export const okSchema = z.object({ ok: z.literal(true) });
export const OK = { ok: true } as const;
