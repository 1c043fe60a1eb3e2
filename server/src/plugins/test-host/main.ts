// The worker thread behind `askthread/plugin/testing`: the server's use cases, with no HTTP and no background work.
import { randomBytes } from "node:crypto";
import os from "node:os";
import { replyTo, type TestRequest } from "@askthread/plugin-sdk/host";
import { sql } from "drizzle-orm";
import { runAsWorker } from "synckit";
import { createClock } from "../../platform/clock.ts";
import { readConfig } from "../../platform/config.ts";
import { openDatabaseInMemory } from "../../platform/database/open.ts";
import { openServices } from "../../platform/services.ts";
import { testCalls } from "./calls.ts";
import { admitNamed } from "./directory.ts";

let now = Date.now();

async function open() {
  // With its key given and its database in memory, nothing is written to this data directory.
  const config = readConfig(os.tmpdir(), { ASKTHREAD_SECRET_KEY: randomBytes(32).toString("hex") });
  const clock = createClock(() => now);
  const { services } = await openServices(config, clock, openDatabaseInMemory);
  // So that the first issue of every harness is TEST-1.
  await services.db.execute(sql`
    alter table companies drop constraint companies_issue_prefix_unique;
    alter table issues drop constraint issues_identifier_unique`);
  return services;
}
const opening = open();

// Requests never overlap, since their sender waits. An empty one only waits for the start.
runAsWorker(async (request?: TestRequest) => {
  const services = await opening;
  if (!request) return;
  const { companyId, caller, method, params } = request;
  now = request.now;
  const reply = await replyTo(async () => {
    await admitNamed(services, companyId, params);
    return testCalls(services, companyId, caller)[method](params as never);
  });
  return JSON.parse(JSON.stringify(reply));
});
