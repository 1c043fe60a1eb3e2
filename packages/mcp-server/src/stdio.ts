import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { type ServeOptions, serveTools } from "./server.ts";

const flushed = () => new Promise<boolean>((resolve) => process.stdout.write("", (error) => resolve(!error)));

export async function serveStdio(options: Omit<ServeOptions, "delivered" | "transport">): Promise<void> {
  const server = await serveTools(new StdioServerTransport(), {
    ...options,
    transport: "stdio",
    delivered: flushed,
  });
  // Ends the waits of a client that has gone, which could otherwise collect an answer for nobody.
  process.stdin.once("end", () => server.close());
}
