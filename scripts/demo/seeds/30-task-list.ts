import { setTimeout as sleep } from "node:timers/promises";
import { yoi } from "../../../packages/task-history/src/testing.ts";
import type { Seed } from "../seed.ts";

const STEP_MS = 25_000;

const TASKS = [
  ["Find where sizes are stored as text", "Three tables, and the search index."],
  ["Add a numeric size column", "Nullable for now, so that old code keeps working."],
  ["Convert the sizes by hand", "Dropped: a script can read all but twelve of them."],
  ["Backfill 18,400 products", "In batches of 500, outside shop hours."],
  ["Sort the size filter by number", "So that 10 comes after 9.5, not before 6."],
  ["Add tests for half sizes", "US, UK and EU."],
  ["Remove the old column", "After a week without reads."],
] as const;

/** An agent's history, relayed as it works: a task is completed every little while. */
export default (async ({ owner, agent, ending }) => {
  const worker = await agent("Catalogue agent", "shop (fix/shoe-sizes)");
  const issue = await owner.issues.create({
    title: "Sort shoe sizes by number",
    description: "The size filter lists 10 before 6.",
    status: "in_progress",
    assigneeAgentId: (await worker.agents.me()).id,
  });

  let start = 0;
  async function relay(...calls: object[]): Promise<void> {
    const entries = calls.map((call) => JSON.stringify(call));
    const body = { name: "fix/shoe-sizes", start, entries };
    start = (await worker.call("POST /issues/:issue/histories", { issue: issue.id, body })).entryCount;
  }

  async function carryOn(): Promise<void> {
    for (let id = 4; id < TASKS.length; id++) {
      await sleep(STEP_MS, undefined, { signal: ending });
      await relay(yoi.update(id, "completed"), yoi.update(id + 1, "inprogress"));
    }
  }

  await relay(
    ...TASKS.map(([subject, description]) => yoi.create(subject, description)),
    yoi.update(1, "completed"),
    yoi.update(2, "completed"),
    yoi.update(3, "deleted"),
    yoi.update(4, "inprogress"),
  );
  carryOn().catch((error) => ending.aborted || console.error(`The demo's task list has stopped: ${error}`));
}) satisfies Seed;
