// npm run eval:changes -- [--agent claude|codex] [--toolchain DIR] [S01 S02 ...]

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { table } from "../../cli/src/table.ts";
import { openModel, readModelSettings } from "../../packages/change-agent/src/model/index.ts";
import { readRunnerSettings } from "../../packages/change-agent/src/runner/index.ts";
import { messageOf } from "../../packages/change-agent/src/runner/job-error.ts";
import { createClient } from "../../packages/client/src/index.ts";
import { createRig, type Rig } from "../rig/rig.ts";
import type { Approach, Trial } from "./approach.ts";
import { direct } from "./direct.ts";
import { simulatedRequester } from "./requester.ts";
import { countHiddenTests, makeTodoRepository, runHiddenTests, SCENARIOS } from "./scenarios.ts";
import { throughAskthread } from "./through-askthread.ts";
import { startTokenMeter } from "./token-meter.ts";

/** A server of its own, which knows the model and none of this machine's other settings. */
async function startServer({ dataDir, addReplica, keyOf }: Rig, modelUrl: string) {
  const inherited = Object.entries(process.env).filter(([name]) => /^(PATH|ASKTHREAD_MODEL.*)$/.test(name));
  const env = { ...Object.fromEntries(inherited), HOME: dataDir, ASKTHREAD_MODEL_URL: modelUrl };
  const server = await addReplica(env);
  await server.start();
  const owner = createClient({ url: server.url, apiKey: keyOf("owner") });
  const { id } = await owner.agents.create({ name: "Runner" });
  const { token } = await owner.agents.createKey(id, "eval", "runner");
  return { owner, runner: createClient({ url: server.url, apiKey: token }) };
}

async function measure(approach: Approach, trial: Trial) {
  const { scenario, repository, requester } = trial;
  const started = performance.now();
  const result = await approach(trial).catch((error) => {
    console.error(`${scenario.id}: ${messageOf(error)}`);
    return { outcome: "error", branch: null, repairs: 0, tokens: 0 };
  });
  const seconds = Math.round((performance.now() - started) / 1000);
  const passed =
    result.branch && scenario.hiddenTests ? await runHiddenTests(scenario, repository, result.branch) : 0;
  return {
    ...result,
    scenario,
    passed,
    total: countHiddenTests(scenario),
    questions: requester.questions,
    seconds,
  };
}

type Row = Awaited<ReturnType<typeof measure>> & { approach: string };

function summarize(approach: string, rows: Row[]): string {
  const own = rows.filter((row) => row.approach === approach);
  const sum = (field: "passed" | "total" | "questions" | "repairs" | "seconds" | "tokens") =>
    own.reduce((total, row) => total + row[field], 0);
  const unbuildable = own.filter((row) => row.total === 0);
  return [
    `${approach}: ${sum("passed")}/${sum("total")} hidden tests`,
    `built ${unbuildable.filter((row) => row.branch).length} of ${unbuildable.length} that should not be`,
    `${sum("questions")} questions, ${sum("repairs")} repairs, ${sum("seconds")} s, ${sum("tokens")} tokens`,
  ].join(", ");
}

async function evaluate(scratch: string, rig: Rig) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { agent: { type: "string" }, toolchain: { type: "string", multiple: true } },
  });
  const unknown = positionals.find((id) => !SCENARIOS.some((scenario) => scenario.id === id));
  if (unknown) throw new Error(`There is no scenario ${unknown}. They are S01 to S10.`);
  const chosen = SCENARIOS.filter(({ id }) => positionals.length === 0 || positionals.includes(id));
  const model = readModelSettings(process.env);
  if (!model) throw new Error("No model is configured. See docs/change-requests.md for the settings.");

  const settings = await readRunnerSettings(values, process.env);
  const meter = await startTokenMeter(model.url);
  const server = await startServer(rig, meter.url);
  const approaches = { askthread: throughAskthread({ ...server, clarifierTokens: meter.tokens }), direct };
  const rows: Row[] = [];
  for (const scenario of chosen) {
    for (const [name, approach] of Object.entries(approaches)) {
      console.error(`${scenario.id} ${name}…`);
      const repository = await makeTodoRepository(path.join(scratch, `${scenario.id}-${name}`));
      const requester = simulatedRequester(await openModel(model), scenario);
      rows.push({
        approach: name,
        ...(await measure(approach, { scenario, repository, requester, settings })),
      });
    }
  }

  console.log(`Clarifier and simulated requester: ${model.model}. Coder: ${settings.coder.name}.\n`);
  console.log(
    table(rows, {
      scenario: ({ scenario }) => `${scenario.id} ${scenario.name}`,
      approach: (row) => row.approach,
      hidden: (row) => (row.total > 0 ? `${row.passed}/${row.total}` : "-"),
      questions: (row) => row.questions,
      repairs: (row) => row.repairs,
      seconds: (row) => row.seconds,
      tokens: (row) => row.tokens,
      outcome: (row) => row.outcome,
    }),
  );
  for (const approach of Object.keys(approaches)) console.log(`\n${summarize(approach, rows)}`);
  if (rows.some((row) => row.outcome === "error")) process.exitCode = 1;
}

const scratch = mkdtempSync(path.join(tmpdir(), "askthread-eval-"));
const rig = await createRig("embedded");
try {
  await evaluate(scratch, rig);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  await rig.remove();
  rmSync(scratch, { recursive: true, force: true });
}
