import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { waitForLock } from "fs-native-extensions";
import pg from "pg";
import manifest from "../../../package.json" with { type: "json" };
import { changingSchema, latestLevel, migrateTo, readMigrations } from "../platform/database/migrate.ts";
import { embeddedFolder, inSession } from "../platform/database/session.ts";
import { packageFile } from "../platform/package-files.ts";

export type TestDatabase = { dataDir: string; env: { DATABASE_URL: string }; remove(): Promise<void> };

async function onTestServer(statement: string): Promise<void> {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A folder that `make` fills once, for every test process and every later run. */
async function cachedFolder(name: string, make: (draft: string) => Promise<void>): Promise<string> {
  const folder = packageFile("node_modules", ".cache", name);
  if (fs.existsSync(folder)) return folder;
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const lock = fs.openSync(`${folder}.lock`, "a");
  try {
    await waitForLock(lock);
    if (fs.existsSync(folder)) return folder;
    const draft = `${folder}-draft`;
    fs.rmSync(draft, { recursive: true, force: true });
    await make(draft);
    fs.renameSync(draft, folder);
    return folder;
  } finally {
    fs.closeSync(lock);
  }
}

const PGLITE = `pglite-${manifest.dependencies["@electric-sql/pglite"]}`;

/** An empty embedded database, to be copied: making one takes seconds. */
export const embeddedTemplate = (): Promise<string> =>
  cachedFolder(PGLITE, async (draft) => {
    const { createEmbeddedDatabase } = await import("../platform/database/embedded.ts");
    await createEmbeddedDatabase(draft);
  });

/** The same with the tables made. It is named after the migrations, so a change to them makes a new one. */
async function migratedTemplate(): Promise<string> {
  const digest = createHash("sha256").update(JSON.stringify(readMigrations())).digest("hex");
  return cachedFolder(`${PGLITE}-${digest.slice(0, 16)}`, async (folder) => {
    fs.cpSync(await embeddedTemplate(), folder, { recursive: true });
    await inSession({ folder }, (client) => changingSchema(client, () => migrateTo(client, latestLevel())));
  });
}

/**
 * A new data directory, and an empty database: in it, or on the server at TEST_DATABASE_URL.
 * `forServer` is for a test that isn't about the first start: an embedded database then has its tables already.
 */
export async function createTestDatabase(
  engine = process.env.TEST_DATABASE ?? "embedded",
  { forServer = false } = {},
): Promise<TestDatabase> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), "askthread-test-"));
  const removeFolder = () => fs.promises.rm(dataDir, { recursive: true, force: true });
  if (engine !== "postgres") {
    const template = await (forServer ? migratedTemplate() : embeddedTemplate());
    fs.cpSync(template, embeddedFolder(dataDir), { recursive: true });
    return { dataDir, env: { DATABASE_URL: "" }, remove: removeFolder };
  }
  const name = `askthread_test_${randomUUID().replaceAll("-", "")}`;
  await onTestServer(`create database ${name}`);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL ?? ""), { pathname: name });
  return {
    dataDir,
    env: { DATABASE_URL: url.href },
    remove: () => onTestServer(`drop database ${name} with (force)`).then(removeFolder),
  };
}
