import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase } from "../../server/src/testing/test-database.ts";
import { serve } from "../support/askthread.ts";
import { programs } from "../support/programs.ts";

/** A disk that takes its time over secret.key, so that each server looks for the file before any has made it. */
const SLOW_DISK = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    if (to.endsWith("secret.key")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    renameSync(from, to);
  };
  syncBuiltinESMExports();`;

test.skipIf(!programs.postgres.found)(
  "servers that first start together in one data directory share one secret key",
  async () => {
    const database = await createTestDatabase("postgres");
    onTestFinished(database.remove);
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(SLOW_DISK)}` };
    const servers = await Promise.all([1, 2].map(() => serve({ database, env, signIn: false })));
    for (const { stop } of servers) onTestFinished(stop);

    const [first, second] = servers.map(({ ownerKeyFile }) => ownerKeyFile);
    const { id } = await first.post("/companies/current/agents", { name: "Hooked" });
    const route = `/agents/${id}/webhook-secret`;
    expect(await second.get(route)).toEqual(await first.get(route));
  },
);
