import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openAppCode } from "./clarifier/app-code.ts";
import { Repository } from "./runner/repository.ts";

async function fetchAsRunner(url, signal) {
  const folder = mkdtempSync(path.join(tmpdir(), "silent-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const repository = await Repository.create(path.join(folder, "repository"));
  await repository.fetch({ url, env: {} }, { branch: "main" }, signal);
}

test.each([
  ["the clarifier", openAppCode],
  ["the runner", fetchAsRunner],
])("%s stops fetching when told to, from a remote that never answers", async (_who, fetchCode) => {
  const stop = new AbortController();
  const remote = createServer((socket) => {
    onTestFinished(() => socket.destroy());
    stop.abort();
  });
  onTestFinished(() => void remote.close());
  await once(remote.listen(0, "127.0.0.1"), "listening");

  await expect(fetchCode(`http://127.0.0.1:${remote.address().port}/app.git`, stop.signal)).rejects.toThrow();
  expect(stop.signal.aborted).toBe(true);
});
