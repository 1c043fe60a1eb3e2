import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import type pg from "pg";
import { packageFile } from "../package-files.ts";
import { fillSearchTexts } from "./fill-search-texts.ts";
import { maskStoredCopies } from "./mask-stored-copies.ts";

const MIGRATION_LOCK = "select pg_advisory_xact_lock(hashtext('askthread migrations'))";
/** Of `0002_safe_as_installed`. What was stored before it may hold secrets in copies of a card's text. */
const MASKING_LEVEL = 1798715257690;

export const readMigrations = (): MigrationMeta[] =>
  readMigrationFiles({ migrationsFolder: packageFile("server", "migrations") });

/** A schema's level is the time at which its latest migration was written. These are the levels of this version. */
export const knownLevels = (): number[] => readMigrations().map((migration) => migration.folderMillis);

export const latestLevel = (): number => Math.max(...knownLevels());

/** The level of this database's schema; 0 for an empty one. */
export async function levelOf(client: Pick<pg.Pool, "query">): Promise<number> {
  const { rows: tables } = await client.query("select from pg_tables where schemaname = 'drizzle'");
  if (tables.length === 0) return 0;
  const { rows } = await client.query("select max(created_at) as latest from drizzle.__drizzle_migrations");
  return Number(rows[0].latest);
}

/** Runs `work` in a transaction for which every starting server waits. */
export async function changingSchema<T>(client: pg.ClientBase, work: () => Promise<T>): Promise<T> {
  await client.query("begin isolation level read committed");
  try {
    await client.query("set local statement_timeout = 0");
    await client.query(MIGRATION_LOCK);
    const result = await work();
    await client.query("commit");
    return result;
  } catch (error) {
    // This fails only on a lost connection, which rolls back by itself.
    await client.query("rollback").catch(() => {});
    throw error;
  }
}

/** Keeps Drizzle's own ledger. Its migrator can neither stop at a level nor join a transaction, and a restore needs both. */
export async function migrateTo(client: pg.ClientBase, level: number): Promise<void> {
  const from = await levelOf(client);
  if (from === 0) {
    await client.query(`
      create schema if not exists drizzle;
      create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`);
  }
  for (const { sql, hash, folderMillis } of readMigrations()) {
    if (folderMillis <= from || folderMillis > level) continue;
    for (const statement of sql) await client.query(statement);
    await client.query("insert into drizzle.__drizzle_migrations (hash, created_at) values ($1, $2)", [
      hash,
      folderMillis,
    ]);
  }
  if (from > 0 && from < MASKING_LEVEL && level >= MASKING_LEVEL) await maskStoredCopies(client);
  if (from > 0 && from < level && level === latestLevel()) await fillSearchTexts(client);
}

/** Brings the schema up to date. Servers that start together take turns. */
export async function runMigrations(
  pool: pg.Pool,
  beforeUpgrade?: (client: pg.ClientBase, level: number) => Promise<void>,
): Promise<void> {
  const latest = latestLevel();
  const client = await pool.connect();
  try {
    await changingSchema(client, async () => {
      const level = await levelOf(client);
      if (level > latest) {
        throw new Error(
          "A newer Askthread has written this database, so this one leaves it alone. Upgrade Askthread.",
        );
      }
      if (level === latest) return;
      if (level > 0) await beforeUpgrade?.(client, level);
      await migrateTo(client, latest);
    });
  } finally {
    client.release();
  }
}
