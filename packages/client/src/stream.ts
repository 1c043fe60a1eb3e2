import { errorFromReply, unreachable } from "./error.ts";

export type Address = { origin: string; path: string; headers: Record<string, string>; signal?: AbortSignal };

type OpenReply = { body: NonNullable<Response["body"]>; headers: Headers; lost(error: unknown): never };

/** Opens a reply that is read as it arrives. `lost` throws the error for a connection that breaks. */
export async function openStream({ origin, path, headers, signal }: Address): Promise<OpenReply> {
  const lost = (error: unknown): never => {
    signal?.throwIfAborted();
    throw unreachable(origin, error);
  };
  const reply = await fetch(`${origin}/api${path}`, { headers, signal }).catch(lost);
  if (reply.ok && reply.body) return { body: reply.body, headers: reply.headers, lost };
  const body = await reply.json().catch(() => undefined);
  throw errorFromReply(origin, reply.status, reply.headers.get("retry-after"), body);
}

export async function* readFile(
  address: Address,
  onName?: (name: string) => void,
): AsyncGenerator<Uint8Array> {
  const { body, headers, lost } = await openStream(address);
  const bytes = body.getReader();
  try {
    // Such as a proxy's sign-in page.
    const disposition = headers.get("content-disposition");
    if (!disposition) throw errorFromReply(address.origin, 200, null, undefined);
    onName?.(/filename="(.*)"/.exec(disposition)?.[1] ?? "");
    for (let next = await bytes.read().catch(lost); !next.done; next = await bytes.read().catch(lost)) {
      yield next.value;
    }
  } finally {
    bytes.cancel().catch(() => {});
  }
}
