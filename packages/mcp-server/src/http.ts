import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CancelledNotificationSchema, isJSONRPCRequest } from "@modelcontextprotocol/sdk/types.js";
import { type ServeOptions, serveTools } from "./server.ts";

export type PostOptions = Pick<ServeOptions, "version" | "connect" | "signal"> & {
  /** Who is calling. Request ids are unique only within one client. */
  callerId: string;
  /** Resolves when the reply has been written (true) or its connection has broken (false). */
  written: Promise<boolean>;
};

// A cancellation arrives in a POST of its own, while the call that it cancels keeps its connection.
const openCalls = new Set<{ name: string; cancelled: boolean }>();

/** Answers one POST of Streamable HTTP. There are no sessions, so any server process can take the next. */
export async function answerPost(request: Request, body: unknown, options: PostOptions): Promise<Response> {
  const { callerId, written, ...serveOptions } = options;
  const nameOf = (requestId: unknown) => `${callerId} ${requestId}`;

  const cancellation = CancelledNotificationSchema.safeParse(body).data;
  for (const open of cancellation ? openCalls : []) {
    // Two clients with one key may share a name. At worst, a wake then comes once more.
    if (open.name === nameOf(cancellation?.params.requestId)) open.cancelled = true;
  }
  const call = { name: isJSONRPCRequest(body) ? nameOf(body.id) : "", cancelled: false };
  openCalls.add(call);

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  try {
    await serveTools(transport, {
      ...serveOptions,
      transport: "http",
      delivered: async () => (await written) && !call.cancelled,
    });
    return await transport.handleRequest(request, { parsedBody: body });
  } finally {
    void written.then(() => openCalls.delete(call));
  }
}
