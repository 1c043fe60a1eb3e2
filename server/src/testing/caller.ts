// biome-ignore lint/suspicious/noExplicitAny: tests assert on replies of every shape, wrong ones included
type Json = any;

type Reply = { status: number; body: Json; headers: Headers };

/** Calls the API over HTTP with one key, or with other `proof`. `send` returns any reply; the others return the body of a 2xx, or throw. */
export function callerAt(
  url: string | (() => string),
  key: string,
  proof: Record<string, string> = { authorization: `Bearer ${key}` },
) {
  async function send(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const response = await fetch(`${typeof url === "string" ? url : url()}/api${path}`, {
      method,
      headers: {
        ...proof,
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return {
      status: response.status,
      body: isJson && text ? JSON.parse(text) : text,
      headers: response.headers,
    };
  }

  const succeed =
    (method: string) =>
    async (path: string, body?: unknown): Promise<Json> => {
      const reply = await send(method, path, body);
      if (reply.status >= 300)
        throw new Error(`${method} ${path}: ${reply.status} ${JSON.stringify(reply.body)}`);
      return reply.body;
    };

  return {
    key,
    proof,
    send,
    get: succeed("GET"),
    post: succeed("POST"),
    put: succeed("PUT"),
    patch: succeed("PATCH"),
    delete: succeed("DELETE"),
  };
}
