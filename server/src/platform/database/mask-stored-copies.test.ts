// 0.1.0 is played by this version with only its first migration.
import fs from "node:fs";
import path from "node:path";
import { curlWith, githubToken } from "@askthread/secrets/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { emptyPlace } from "../../testing/backups.ts";
import { callerAt, startTestServer } from "../../testing/index.ts";
import { configOf, query } from "../../testing/stored.ts";
import { restoreBackup } from "../backup/restore.ts";
import { packageFile } from "../package-files.ts";

const version = vi.hoisted(() => ({ migrations: undefined }));
vi.mock("drizzle-orm/migrator", async (original) => {
  const { readMigrationFiles } = await original();
  return { readMigrationFiles: (config) => readMigrationFiles(config).slice(0, version.migrations) };
});

const TOKEN = githubToken();
const CUT_TITLE = `Push with ${TOKEN.slice(0, 30)}…`;

test("what 0.1.0 stored and copied is masked after the upgrade, and its messages are drawn again", async () => {
  const database = await emptyPlace();
  version.migrations = 1;
  await restoreBackup(packageFile("tests", "data-sets", "0.1.0", "data.backup"), configOf(database));
  const [card] = await query(
    database,
    `with card as (
       update interactions set summary = '${curlWith(TOKEN)}', expires_at = null
       where id = (select id from interactions where status = 'pending' order by position limit 1)
       returning id, issue_id, company_id),
     issue as (update issues set title = '${CUT_TITLE}' where id = (select issue_id from card)),
     log as (
       update activity set details = '{"title": "${CUT_TITLE}"}'
       where action = 'issue.created' and entity_id = (select issue_id::text from card)),
     message as (
       insert into channel_messages (id, company_id, channel_id, issue_id, interaction_id, destination, occasion, ref, updated_at)
       select gen_random_uuid(), card.company_id, channels.id, issue_id, card.id, 'room', 'asked', 'posted', now() + interval '1 day'
       from card, channels limit 1)
     select * from card`,
  );
  version.migrations = undefined;

  const server = await startTestServer({ database, env: { ASKTHREAD_LOG_LEVEL: "silent" } });
  onTestFinished(server.stop);
  const owner = callerAt(
    server.url,
    fs.readFileSync(path.join(database.dataDir, "owner.key"), "utf8").trim(),
  );
  const company = `/companies/${card.company_id}`;
  expect(await owner.get(`/interactions/${card.id}`)).toMatchObject({
    masked: true,
    summary: curlWith("‹masked GitHub token›"),
  });
  expect((await owner.get(`/issues/${card.issue_id}`)).title).toBe("Push with ‹masked GitHub token›");
  expect(await owner.get(`${company}/interactions?q=${TOKEN.slice(0, 6)}`)).toEqual([]);
  expect(await owner.get(`${company}/interactions?q=api.github.com`)).toHaveLength(1);
  for (const route of [
    `/issues/${card.issue_id}/activity`,
    `${company}/activity/export?format=csv&to=2999-01-01`,
  ]) {
    const log = JSON.stringify(await owner.get(route));
    expect(log).toContain("Push with ‹masked GitHub token›");
    expect(log).not.toContain(TOKEN.slice(4, 12));
  }
  const { rows } = await server.services.db.$client.query("select topic from outbox where lane = 'room'");
  expect(rows).toEqual([{ topic: "channel.message" }]);
});
