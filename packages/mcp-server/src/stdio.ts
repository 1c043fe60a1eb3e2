import { serveStdio as serveEveryRevision } from "@modelcontextprotocol/server/stdio";
import { type ConversationOf, jobsOfProcess } from "./jobs.ts";
import { createToolServer, type ServeOptions } from "./server.ts";

const flushed = () => new Promise<boolean>((resolve) => process.stdout.write("", (error) => resolve(!error)));

type StdioOptions = Pick<ServeOptions, "version" | "connect"> & { conversationOf?: ConversationOf };

/** The client's first message picks the revision. When its input ends, so do its waits. */
export async function serveStdio({ conversationOf, ...options }: StdioOptions): Promise<void> {
  const ended = new AbortController();
  for (const event of ["end", "close"]) process.stdin.once(event, () => ended.abort());
  const jobOf = jobsOfProcess(ended.signal, conversationOf);
  serveEveryRevision(() => createToolServer({ ...options, jobOf, transport: "stdio", delivered: flushed }));
}
