// A later version is played by this one with one more migration.
import fs from "node:fs";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { emptyPlace, scratchFile } from "../../testing/backups.ts";
import { createTestDatabase, startTestServer } from "../../testing/index.ts";
import { configOf, query, readEverything } from "../../testing/stored.ts";
import { latestLevel } from "../database/migrate.ts";
import { backUpDirectly } from "./back-up.ts";
import { restoreBackup } from "./restore.ts";

const later = vi.hoisted(() => ({ statements: undefined }));
vi.mock("drizzle-orm/migrator", async (original) => {
  const { readMigrationFiles } = await original();
  return {
    readMigrationFiles(config) {
      const real = readMigrationFiles(config);
      const extra = { sql: later.statements, hash: "later", folderMillis: real.at(-1).folderMillis + 1 };
      return later.statements ? [...real, extra] : real;
    },
  };
});

// The old rows can't be loaded after this, and the new tables have what no table has yet.
const LATER = [
  "alter table users add column shout text",
  "update users set shout = upper(name)",
  "alter table users alter column shout set not null",
  `create table hens (id int primary key generated always as identity, egg int, "Odd, name" bytea, weight float8,
     heavy boolean generated always as (weight > 1) stored, tags text[], since interval)`,
  "create table eggs (id serial primary key, hen int not null references hens)",
  "alter table hens add foreign key (egg) references eggs",
  "insert into hens (weight) values (2)",
  `create function lay() returns trigger language plpgsql as 'begin insert into public.eggs (hen) values (new.id); return new; end'`,
  "create trigger lays after insert on hens for each row execute function lay()",
];

const isEmbedded = process.env.TEST_DATABASE === "embedded";
const startAndStop = async (database) => (await startTestServer({ database })).stop();
let old;

beforeEach(async () => {
  later.statements = undefined;
  old = await createTestDatabase();
  onTestFinished(old.remove);
  await startAndStop(old);
});

test("an older version's backup restores in a later one, which migrates it on", async () => {
  const file = scratchFile();
  await backUpDirectly(file, configOf(old));
  later.statements = LATER;
  const target = await emptyPlace();
  await restoreBackup(file, configOf(target));
  expect(await query(target, "select name, shout from users")).toEqual([{ name: "Owner", shout: "OWNER" }]);
  await startAndStop(target);
});

test("tables that a later version adds are in its backups, which the older version refuses", async () => {
  later.statements = LATER;
  await startAndStop(old);
  await query(
    old,
    `insert into hens ("Odd, name", weight, tags, since) values ('\\x00ff', 0.1::float8 + 0.2, '{"a,b",NULL,""}', '1 mon 2 s');
     update hens set egg = 1`,
  );
  const file = scratchFile();
  await backUpDirectly(file, configOf(old));
  const target = await emptyPlace();
  await restoreBackup(file, configOf(target));
  expect(await readEverything(target)).toEqual(await readEverything(old));
  await query(target, "insert into hens default values");
  expect(await query(target, "select hen from eggs order by id")).toEqual([{ hen: 2 }, { hen: 3 }]);

  later.statements = undefined;
  await expect(restoreBackup(file, configOf(await emptyPlace()))).rejects.toThrow("A newer Askthread wrote");
});

test("a migration that fails changes nothing, and a newer version's data is left as it is", async () => {
  const before = await readEverything(old);
  later.statements = [...LATER, "select 1 / 0"];
  await expect(startAndStop(old)).rejects.toThrow("division by zero");
  expect(await readEverything(old)).toEqual({ ...before, sequences: expect.anything() });

  later.statements = LATER;
  await startAndStop(old);
  const upgraded = await readEverything(old);
  later.statements = undefined;
  await expect(startAndStop(old)).rejects.toThrow("A newer Askthread has written this database");
  expect(await readEverything(old)).toEqual(upgraded);
});

if (isEmbedded)
  test("the embedded database is backed up before a migration, for the older version", async () => {
    const before = await readEverything(old);
    const backups = path.join(old.dataDir, "backups");
    const file = path.join(backups, `before-upgrade-${latestLevel()}.backup`);
    expect(fs.existsSync(backups)).toBe(false);

    later.statements = LATER;
    fs.writeFileSync(backups, "in the way");
    await expect(startAndStop(old)).rejects.toThrow("The database was not upgraded");
    fs.rmSync(backups);
    await startAndStop(old);

    later.statements = undefined;
    await restoreBackup(file, configOf(old), { replace: true });
    expect(await readEverything(old)).toEqual(before);
  });
