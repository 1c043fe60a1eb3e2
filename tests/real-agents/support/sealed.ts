import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { callerAt } from "../../../server/src/testing/caller.ts";
import { keyFromLink } from "../../../server/src/testing/signing-in.ts";
import { embeddedTemplate } from "../../../server/src/testing/test-database.ts";
import { CLI } from "../../support/askthread.ts";
import { programs } from "../../support/programs.ts";
import { join } from "./join.mjs";
import type { RealAgent } from "./real-agent.ts";
import { openSandbox, type Sandbox } from "./sandbox.ts";
import { newUser, type User } from "./user.ts";

const SERVER_PORT = 3100;

export const canRunAgents = [programs.codingAgents, programs.bubblewrap, programs.tmux].every(
  ({ found }) => found,
);

/** The server runs inside. `url` is a loopback port of the test's own, joined to it. */
export async function serveInside(sandbox: Sandbox, env = {}) {
  const dataDir = path.join(sandbox.root, "server");
  fs.cpSync(await embeddedTemplate(), path.join(dataDir, "database"), { recursive: true });
  const args = [CLI, "serve", "--data-dir", dataDir, "--port", `${SERVER_PORT}`];
  const serving = sandbox.run(process.execPath, args, { env: { HOME: dataDir, ...env } });
  const started = () => serving.output().includes("Sign in:");
  await Promise.race([serving, vi.waitUntil(started, { timeout: 150_000 })]);
  if (!started()) throw new Error(`The server did not start:\n${serving.output()}`);

  const socket = path.join(sandbox.root, "server.sock");
  await sandbox.join(socket, SERVER_PORT);
  const door = await join(0, socket);
  const url = `http://127.0.0.1:${door.address().port}`;
  const owner = callerAt(url, await keyFromLink(url, /Sign in: (\S+)/.exec(serving.output())[1]));
  return { url, urlInside: `http://127.0.0.1:${SERVER_PORT}`, dataDir, owner, door };
}

/** One sandbox and one server for a test file. Call it inside `describe.skipIf(!canRunAgents)`. */
export function useSealedAgents() {
  let sandbox: Sandbox;
  let server;
  beforeAll(async () => {
    sandbox = openSandbox([programs.codingAgents.found]);
    server = await serveInside(sandbox);
  });
  afterAll(async () => {
    server?.door.close();
    await sandbox?.close();
  });

  return {
    /** A new home with this program in it, not yet connected. What it starts ends with the test. */
    async newUser(program: RealAgent, folderName?: string): Promise<User> {
      const user = await newUser(sandbox, server, program, folderName);
      onTestFinished(user.leave);
      return user;
    },
  };
}
