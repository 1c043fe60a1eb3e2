// Each release leaves a data set in tests/data-sets. A released one is never written again: mend the code instead.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { startServer } from "../../start.ts";
import { emptyPlace } from "../../testing/backups.ts";
import { browserFromLink, callerAt } from "../../testing/index.ts";
import { watchReplies } from "../../testing/reply-check.ts";
import { configOf } from "../../testing/stored.ts";
import { createClock } from "../clock.ts";
import { packageFile } from "../package-files.ts";
import { restoreBackup } from "./restore.ts";

const DATA_SETS = packageFile("tests", "data-sets");
const versions = fs.readdirSync(DATA_SETS).filter((name) => /^\d/.test(name));

test("this version has a data set; if not, run `npm run data-set`", () => {
  expect(versions).toContain(manifest.version);
});

test.for(versions)("the data of version %s restores, and reads as it did then", async (version) => {
  const file = (name) => path.join(DATA_SETS, version, name);
  const { at, publicUrl, replies } = JSON.parse(
    gunzipSync(fs.readFileSync(file("replies.json.gz"))).toString(),
  );
  const { dataDir, env, ...place } = await emptyPlace();
  await restoreBackup(file("data.backup"), configOf({ dataDir, env, ...place }));
  let printedLink;
  const watched = watchReplies();
  const server = await startServer({
    dataDir,
    env: { ...env, ASKTHREAD_PORT: "0", ASKTHREAD_PUBLIC_URL: publicUrl },
    // Or deadlines and reminders would have come since.
    clock: createClock(() => Date.parse(at)),
    rootFeatures: [watched.feature],
    printLink({ url }) {
      printedLink = url;
    },
  });
  onTestFinished(server.stop);
  const holderOf = (keyFile) =>
    callerAt(server.url, fs.readFileSync(path.join(dataDir, keyFile), "utf8").trim());

  for (const [keyFile, byRoute] of Object.entries(replies)) {
    for (const [route, reply] of Object.entries(byRoute)) {
      // A later version may add fields.
      expect(await holderOf(keyFile).get(route), route).toMatchObject(reply);
    }
  }
  const agents = Object.entries(replies["owner.key"]).flatMap(([route, reply]) =>
    route.endsWith("/agents") ? reply : [],
  );
  const operator = callerAt(server.url, server.operatorToken);
  const { findings } = await operator.get("/operator/diagnosis");
  expect(findings).toContainEqual({
    check: "secret key",
    status: "ok",
    found: `secret.key opens ${4 + agents.length} stored secrets`,
  });

  const stored = Object.values(replies["owner.key"]).flat();
  for (const { id, companyId, identifier, title, payload, status } of stored) {
    const text = identifier ? title : payload?.prompt;
    if (!text || !companyId) continue;
    const q = encodeURIComponent(text.slice(0, 50).toWellFormed().split(" ").reverse().join(" "));
    const list = identifier ? "issues?" : `interactions?status=${status === "pending" ? status : "settled"}&`;
    const found = await holderOf("owner.key").get(`/companies/${companyId}/${list}limit=200&q=${q}`);
    expect(
      found.map((each) => each.id),
      text,
    ).toContain(id);
  }

  // Its pending cards can still be answered, and what is new comes after what was there.
  const card = stored.find(({ kind, status }) => kind === "request_confirmation" && status === "pending");
  await operator.post("/operator/sign-in-links", {});
  const owner = await browserFromLink(server.url, printedLink);
  await owner.post(`/issues/${card.issueId}/interactions/${card.id}/accept`);
  const wakes = await holderOf("agent.key").get("/agents/me/wakes?limit=100");
  expect(wakes.at(-1).interaction).toMatchObject({ id: card.id, status: "accepted" });
  watched.check();
});
