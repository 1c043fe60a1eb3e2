import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { runForWake } from "./run-for-wake.ts";

test("ending a command also ends a program of its that ignores SIGTERM", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  // It lives for as long as its connection does.
  const program = `process.on("SIGTERM", () => {}); net.connect(${server.address().port}, "127.0.0.1").resume()`;
  const shutdown = new AbortController();
  const running = runForWake(
    { command: `"${process.execPath}" -e '${program}'; true`, input: "" },
    { id: "wake", reason: "issue_assigned", issueId: "issue" },
    { timeoutSeconds: 600, stopping: shutdown.signal },
  );
  const [connection] = await once(server, "connection");
  onTestFinished(() => void connection.destroy());
  connection.resume();

  shutdown.abort();
  expect(await running).toEqual({ is: "failed", why: "The listener was stopped." });
  await expect.poll(() => connection.destroyed).toBe(true);
});
