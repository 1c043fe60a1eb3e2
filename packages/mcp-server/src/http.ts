import {
  createMcpHandler,
  isLegacyRequest,
  isSpecType,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { createToolServer, type ServeOptions } from "./server.ts";

type PostOptions = Omit<ServeOptions, "transport" | "delivered"> & {
  /** Who is calling. Request ids are unique only within one client. */
  callerId: string;
  /** Resolves when the reply has been written (true) or its connection has broken (false). */
  written: Promise<boolean>;
};

// Before 2026-07-28, a cancellation arrives in a POST of its own, while the call that it cancels keeps
// its connection. Since then, a client cancels by closing the connection.
type OpenPost = { callerId: string; ids: RequestId[]; cancelled: Set<RequestId>; stop: AbortController };
const openPosts = new Set<OpenPost>();

function cancel(callerId: string, id: RequestId): void {
  const meant = [...openPosts].filter((post) => post.callerId === callerId && post.ids.includes(id));
  // Two clients with one key may share an id. Then both go on waiting, and at worst a wake comes once more.
  for (const post of meant) post.cancelled.add(id);
  const [only, ...others] = meant;
  if (only?.ids.length === 1 && others.length === 0)
    only.stop.abort(new Error("The call was cancelled. Nothing is lost: make it again to go on."));
}

/** Answers one POST of Streamable HTTP. There are no sessions, so any server process can take the next. */
export async function answerPost(request: Request, body: unknown, options: PostOptions): Promise<Response> {
  const { callerId, written, ...serveOptions } = options;
  const cancelled = new Set<RequestId>();
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const delivered = async (requestId: RequestId) => (await written) && !cancelled.has(requestId);
  const createServer = () => createToolServer({ ...serveOptions, signal, transport: "http", delivered });

  if (!(await isLegacyRequest(request, body))) {
    return createMcpHandler(createServer, { legacy: "reject" }).fetch(request, { parsedBody: body });
  }

  // 2025-03-26 has batches.
  const messages = [body].flat();
  for (const { params } of messages.filter(isSpecType.CancelledNotification)) {
    if (params.requestId !== undefined) cancel(callerId, params.requestId);
  }
  const post = {
    callerId,
    ids: messages.filter(isSpecType.JSONRPCRequest).map(({ id }) => id),
    cancelled,
    stop,
  };
  openPosts.add(post);
  void written.then(() => openPosts.delete(post));

  // The SDK's own way with these revisions would answer with an event stream.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer().connect(transport);
  return transport.handleRequest(request, { parsedBody: body });
}
