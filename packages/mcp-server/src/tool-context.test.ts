import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createToolServer } from "./server.ts";
import { TOOLS } from "./tools/index.ts";

const [tool] = TOOLS;
const done = { message: "Done.", data: {} };

describe.each(["legacy", "auto"])("with a client whose negotiation is %s", (mode) => {
  /** Starts a call whose tool runs `run`, and gives the context that the tool got. */
  async function start(run, written = true) {
    const [clientSide, transport] = InMemoryTransport.createLinkedPair();
    const options = { version: "1", transport: "stdio", connect: () => ({}), delivered: async () => written };
    serveStdio(() => createToolServer(options), { transport });
    const client = new Client({ name: "some-agent", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(clientSide);
    expect(client.getProtocolEra()).toBe(mode === "auto" ? "modern" : "legacy");

    const cancel = new AbortController();
    const context = await new Promise((resolve) => {
      const spy = vi.spyOn(tool, "call").mockImplementation(async (_input, given) => {
        resolve(given);
        return run(given, transport);
      });
      onTestFinished(() => spy.mockRestore());
      client
        .callTool({ name: tool.listing.name, _meta: { threadId: "t1" } }, { signal: cancel.signal })
        .catch(() => {});
    });
    return { ...context, cancel, close: () => client.close() };
  }

  const untilAborted = ({ signal }) =>
    new Promise((resolve) => signal.addEventListener("abort", () => resolve(done)));

  test("a tool learns who called, and that its result went out", async () => {
    const { caller, delivered } = await start(() => done);
    expect(caller).toEqual({ transport: "stdio", meta: { threadId: "t1" }, clientName: "some-agent" });
    expect(await delivered).toBe(true);
  });

  test("a call that fails, or whose reply can't be sent or written, is not delivered", async () => {
    const failing = () => Promise.reject(new Error("Broken."));
    expect(await (await start(failing)).delivered).toBe(false);
    expect(await (await start(() => done, false)).delivered).toBe(false);
    const unsendable = await start((_context, transport) => {
      transport.send = failing;
      return done;
    });
    expect(await unsendable.delivered).toBe(false);
  });

  test("a call that is cancelled, or whose client goes, is not delivered", async () => {
    const cancelled = await start(untilAborted);
    cancelled.cancel.abort();
    expect(await cancelled.delivered).toBe(false);

    const abandoned = await start(untilAborted);
    await abandoned.close();
    expect(await abandoned.delivered).toBe(false);
  });
});
