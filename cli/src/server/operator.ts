import type { Client } from "@askthread/client";
import type { Services } from "@askthread/server";
import { operatorOf } from "../connection.ts";
import { missingVariables, readServerFile, requireServerFile, type ServerFile } from "../data-dir.ts";

/** The server that is running on this data directory, if one is. Its `server.json` outlives it. */
export async function runningServer(dataDir: string): Promise<ServerFile | undefined> {
  const server = readServerFile(dataDir);
  if (!server) return undefined;
  const status = operatorOf(server).call("GET /operator/status", { retry: false, timeoutSeconds: 10 });
  return status.then(
    () => server,
    () => undefined,
  );
}

/** Throws if this shell lacks a variable without which it would open other data than the server did. */
export function requireServersVariables(dataDir: string): void {
  const missing = missingVariables(readServerFile(dataDir));
  if (missing.length === 0) return;
  throw new Error(
    `The server of ${dataDir} is not running, and last ran with ${missing.join(" and ")}. Set the same here, or start the server.`,
  );
}

/** Does an operator's job through the running server or, when none runs, on the database itself. */
export async function asOperator<T>(
  dataDir: string,
  ways: { throughServer(operator: Client): Promise<T>; directly(services: Services): Promise<T> },
): Promise<T> {
  const running = await runningServer(dataDir);
  if (running) return ways.throughServer(operatorOf(running));

  const last = requireServerFile(dataDir);
  requireServersVariables(dataDir);
  const { withServices } = await import("@askthread/server");
  return withServices(
    {
      dataDir,
      env: {
        ASKTHREAD_PUBLIC_URL: last.publicUrl,
        ...process.env,
        ASKTHREAD_TRUST_DATA_DIR: String(last.trustsDataDir ?? false),
      },
    },
    ways.directly,
  );
}
