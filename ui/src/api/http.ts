import { type Client, createClient, type LastArgument, type RouteInput } from "@askthread/client";
import type { ReplyOf, RouteKey } from "@askthread/shared/routes";
import { prepareWords } from "./failures.ts";

// Queries retry by themselves, and a write is repeated only by the person who made it.
const plain = createClient({ retries: 0 });

/** Throws once the board is ready to say why. */
async function fail(error: unknown, key: RouteKey, input?: object): Promise<never> {
  await prepareWords(error, key, (input as { body?: unknown } | undefined)?.body);
  throw error;
}

async function* orFail<Part>(parts: AsyncGenerator<Part>, key: RouteKey): AsyncGenerator<Part> {
  try {
    yield* parts;
  } catch (error) {
    await fail(error, key);
  }
}

/** Only the parts of the client whose failures pass through `fail`. */
export const client: Pick<Client, "call" | "download" | "histories" | "urlOf"> = {
  urlOf: plain.urlOf,
  call: (key, ...input) => plain.call(key, ...input).catch((error) => fail(error, key, input[0])),
  download: (key, ...input) => orFail(plain.download(key, ...input), key),
  histories: {
    entries: (...input) =>
      orFail(plain.histories.entries(...input), "GET /issues/:issue/histories/:historyId/entries"),
  },
};

/**
 * Calls a route as the signed-in person. A failure is an `AskthreadError`. Here `companyId` has no default,
 * since the client's would be the person's first company. The hooks give the one on the screen.
 */
export const api = client.call as <Key extends RouteKey>(
  key: Key,
  ...input: LastArgument<RouteInput<Key>>
) => Promise<ReplyOf<Key>>;
