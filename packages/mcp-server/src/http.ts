import {
  createMcpHandler,
  isLegacyRequest,
  isSpecType,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { createToolServer, type ServeOptions } from "./server.ts";

export type PostOptions = Omit<ServeOptions, "transport" | "delivered"> & {
  /** Who is calling. Request ids are unique only within one client. */
  callerId: string;
  /** Resolves when the reply has been written (true) or its connection has broken (false). */
  written: Promise<boolean>;
};

// Before 2026-07-28, a cancellation arrives in a POST of its own, while the call that it cancels keeps
// its connection. Since then, a client cancels by closing the connection.
const openPosts = new Set<{ callerId: string; cancelled: Set<RequestId | undefined> }>();

function noteCancellations(callerId: string, body: unknown): void {
  // 2025-03-26 has batches.
  for (const message of [body].flat()) {
    if (!isSpecType.CancelledNotification(message)) continue;
    // Two clients with one key may share an id. At worst, a wake then comes once more.
    for (const open of openPosts)
      if (open.callerId === callerId) open.cancelled.add(message.params.requestId);
  }
}

/** Answers one POST of Streamable HTTP. There are no sessions, so any server process can take the next. */
export async function answerPost(request: Request, body: unknown, options: PostOptions): Promise<Response> {
  const { callerId, written, ...serveOptions } = options;
  const cancelled = new Set<RequestId | undefined>();
  const delivered = async (requestId: RequestId) => (await written) && !cancelled.has(requestId);
  const createServer = () => createToolServer({ ...serveOptions, transport: "http", delivered });

  if (!(await isLegacyRequest(request, body))) {
    return createMcpHandler(createServer, { legacy: "reject" }).fetch(request, { parsedBody: body });
  }

  noteCancellations(callerId, body);
  const post = { callerId, cancelled };
  openPosts.add(post);
  void written.then(() => openPosts.delete(post));

  // The SDK's own way with these revisions would answer with an event stream.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer().connect(transport);
  return transport.handleRequest(request, { parsedBody: body });
}
