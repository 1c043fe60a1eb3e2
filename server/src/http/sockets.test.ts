import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startTestServer } from "../testing/index.ts";

test("a connection that was opened and never used doesn't hold up a shutdown", async () => {
  const server = await startTestServer();
  const accepted = once(server.app.server, "connection");
  const unused = connect(Number(new URL(server.url).port), "127.0.0.1").resume();
  onTestFinished(() => void unused.destroy());
  await accepted;

  await Promise.all([server.stop(), once(unused, "close")]);
  expect(unused.bytesRead).toBe(0);
});
