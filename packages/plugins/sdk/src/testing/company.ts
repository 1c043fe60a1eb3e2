import { randomUUID } from "node:crypto";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "@askthread/shared";
import { createSyncFn } from "synckit";
import type { CallReply } from "../protocol.ts";
import type { Caller, TestCalls, TestRequest } from "./protocol.ts";

// The build puts server/src/plugins/test-host beside this bundle. Its thread doesn't keep the process alive.
const HOST = path.join(path.dirname(fileURLToPath(import.meta.url)), "plugin-test-host.js");
const askHost: (request?: TestRequest) => CallReply = createSyncFn(HOST);

// The database starts now, during the import, where no test's time-out is running.
askHost();

type TestCompany = {
  call<Value, Method extends keyof TestCalls>(
    caller: Caller,
    method: Method,
    params: Parameters<TestCalls[Method]>[0],
  ): Value;
  /** Returns the new time. */
  skipTime(milliseconds: number): string;
};

/** A new company on the host, with `plugin` as its first agent. */
export function openCompany(plugin: Caller, pluginName: string): TestCompany {
  const companyId = randomUUID();
  let skipped = 0;
  const company: TestCompany = {
    call(caller, method, params) {
      const reply = askHost({ companyId, now: Date.now() + skipped, caller, method, params });
      if ("value" in reply) return reply.value as never;
      throw new Refusal(reply.refusal.code, reply.refusal.message, reply.refusal.details);
    },
    skipTime(milliseconds) {
      if (!Number.isFinite(milliseconds)) throw new TypeError("Give advanceTime a number of milliseconds.");
      skipped += milliseconds;
      return new Date(Date.now() + skipped).toISOString();
    },
  };
  company.call(plugin, "company.create", { pluginName });
  return company;
}
