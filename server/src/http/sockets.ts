// Limits that apply before a request has been read.
import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { Refusal } from "@askthread/shared";
import type { FastifyInstance } from "fastify";
import { MINUTE, SECOND } from "../platform/clock.ts";
import type { Services } from "../platform/services.ts";

const HEADER_BYTES = 16 * 1024;
const HEADERS_MS = 10 * SECOND;
/** For receiving a request. A wait or a stream takes as long as it needs to reply. */
const REQUEST_MS = MINUTE;

const FAULTS: Record<string, [status: number, message: string]> = {
  HPE_HEADER_OVERFLOW: [431, `The address and headers are over ${HEADER_BYTES / 1024} KiB. Send less.`],
  ERR_HTTP_REQUEST_TIMEOUT: [
    408,
    `The request came too slowly. Send its headers within ${HEADERS_MS / SECOND} s, and all of it within ${REQUEST_MS / SECOND} s.`,
  ],
};

function refuseUnreadable({ code }: { code: string }, socket: Socket): void {
  const [status, message] = FAULTS[code] ?? [400, "This is not an HTTP/1.1 request. For HTTPS, use a proxy."];
  const body = JSON.stringify(new Refusal("bad_request", message));
  const headers = `Content-Type: application/json\r\nContent-Length: ${body.length}\r\nConnection: close`;
  if (socket.writable)
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  socket.destroy();
}

export const CONNECTION_OPTIONS = {
  http: { maxHeaderSize: HEADER_BYTES, headersTimeout: HEADERS_MS, connectionsCheckingInterval: SECOND },
  requestTimeout: REQUEST_MS,
  clientErrorHandler: refuseUnreadable,
};

/** Node closes each connection past the limit as it arrives, so only the log can say why. */
export function limitConnections({ server }: FastifyInstance, { config, log }: Services): void {
  server.maxConnections = config.maxConnections;
  let quietUntil = 0;
  server.on("drop", () => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + MINUTE;
    log.warn(`Turning connections away: ${config.maxConnections} are open. Raise ASKTHREAD_MAX_CONNECTIONS.`);
  });
}

/**
 * Browsers and `fetch` open connections ahead of need. Node counts one that has sent nothing as busy,
 * so a shutdown would wait for as long as the client keeps it.
 */
export function dropUnusedConnectionsOnClose(app: FastifyInstance): void {
  const open = new Set<Socket>();
  app.server.on("connection", (socket) => {
    open.add(socket);
    socket.once("close", () => open.delete(socket));
  });
  app.addHook("preClose", (done) => {
    for (const socket of open) if (socket.bytesRead === 0) socket.destroy();
    done();
  });
}
