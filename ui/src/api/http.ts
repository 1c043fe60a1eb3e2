import { createClient, type LastArgument, type RouteInput } from "@askthread/client";
import type { ReplyOf, RouteKey } from "@askthread/shared/routes";

// Queries retry by themselves, and a write is repeated only by the person who made it.
export const client = createClient({ retries: 0 });

/**
 * Calls a route as the signed-in person. A failure is an `AskthreadError`. Here `companyId` has no default,
 * since the client's would be the person's first company. The hooks give the one on the screen.
 */
export const api = client.call as <Key extends RouteKey>(
  key: Key,
  ...input: LastArgument<RouteInput<Key>>
) => Promise<ReplyOf<Key>>;
