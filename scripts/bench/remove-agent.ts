import { parseArgs } from "node:util";
import { createClient } from "../../packages/client/src/index.ts";
import { createRig } from "../rig/rig.ts";

const { values: flags } = parseArgs({
  options: { database: { type: "string", default: "embedded" }, cards: { type: "string", default: "2012" } },
});
const cardCount = Number(flags.cards);
if (!["embedded", "postgres"].includes(flags.database) || !Number.isInteger(cardCount) || cardCount < 1)
  throw new Error("Give --database embedded or postgres, and --cards a whole number from 1.");

async function timed(work: Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work;
  return Math.round(performance.now() - start);
}

const rig = await createRig(flags.database);
try {
  const server = await rig.addReplica();
  await server.start();
  const owner = createClient({ url: server.url, apiKey: rig.keyOf("owner"), retries: 0 });
  const agent = createClient({ url: server.url, apiKey: rig.keyOf("agent") });
  const { id: agentId } = await agent.agents.me();
  for (let asked = 0; asked < cardCount; asked++) {
    const payload = { version: 1, prompt: `Ship build ${asked}?` };
    await agent.interactions.create({ kind: "request_confirmation", payload });
  }

  let removing = true;
  const removal = timed(owner.call("DELETE /agents/:agentId", { agentId, timeoutSeconds: 600 })).finally(
    () => {
      removing = false;
    },
  );
  const others: number[] = [];
  while (removing) {
    others.push(await timed(owner.interactions.inbox({ limit: 1 })));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const left = await owner.interactions.inbox({ limit: 1 });
  if (left.length > 0) throw new Error("A card is still pending.");
  console.log(`${flags.database}: ${cardCount} cards ended in ${await removal} ms.`);
  console.log(`The slowest of ${others.length} reads of the inbox meanwhile took ${Math.max(...others)} ms.`);
} finally {
  await rig.remove();
}
