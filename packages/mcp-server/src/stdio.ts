import { serveStdio as serveEveryRevision } from "@modelcontextprotocol/server/stdio";
import { createToolServer, type ServeOptions } from "./server.ts";

const flushed = () => new Promise<boolean>((resolve) => process.stdout.write("", (error) => resolve(!error)));

/** The client's first message picks the revision. When its input ends, so do its waits. */
export async function serveStdio(options: Omit<ServeOptions, "delivered" | "transport">): Promise<void> {
  serveEveryRevision(() => createToolServer({ ...options, transport: "stdio", delivered: flushed }));
}
