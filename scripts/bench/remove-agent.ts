// Times the removal of an agent that has thousands of pending cards, and what other requests feel meanwhile.
// Each card is on an issue of its own, which costs the most. Needs `npm run build`.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { startPostgres } from "../rig/postgres.ts";
import { createReplica } from "../rig/replica.ts";

const { values: flags } = parseArgs({
  options: { database: { type: "string", default: "embedded" }, cards: { type: "string", default: "2012" } },
});
const cardCount = Number(flags.cards);
if (!["embedded", "postgres"].includes(flags.database) || !Number.isInteger(cardCount) || cardCount < 1)
  throw new Error("Give --database embedded or postgres, and --cards a whole number from 1.");

const dataDir = mkdtempSync(path.join(tmpdir(), "askthread-bench-"));
const postgres = flags.database === "postgres" ? await startPostgres() : undefined;
const server = await createReplica(dataDir, postgres?.url);

async function call(keyFile: string, method: string, route: string, body?: object): Promise<unknown> {
  const key = readFileSync(path.join(dataDir, keyFile), "utf8").trim();
  const response = await fetch(`${server.url}/api${route}`, {
    method,
    headers: { authorization: `Bearer ${key}`, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${route}: ${await response.text()}`);
  return response.json();
}

async function timed(work: Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work;
  return Math.round(performance.now() - start);
}

try {
  await server.start();
  const cards = "/companies/current/interactions";
  const { id } = (await call("agent.key", "GET", "/agents/me")) as { id: string };
  for (let asked = 0; asked < cardCount; asked++) {
    const payload = { version: 1, prompt: `Ship build ${asked}?` };
    await call("agent.key", "POST", cards, { kind: "request_confirmation", payload });
  }

  let removing = true;
  const removal = timed(call("owner.key", "DELETE", `/agents/${id}`)).finally(() => {
    removing = false;
  });
  const others: number[] = [];
  while (removing) {
    others.push(await timed(call("owner.key", "GET", `${cards}?limit=1`)));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const left = (await call("owner.key", "GET", `${cards}?limit=1`)) as unknown[];
  if (left.length > 0) throw new Error("A card is still pending.");
  console.log(`${flags.database}: ${cardCount} cards ended in ${await removal} ms.`);
  console.log(`The slowest of ${others.length} reads of the inbox meanwhile took ${Math.max(...others)} ms.`);
} finally {
  await server.kill("SIGTERM");
  await postgres?.remove();
  rmSync(dataDir, { recursive: true });
}
