// Keeps a removal from passing a write that comes to depend on whoever is removed.
import { and, eq, ne, sql } from "drizzle-orm";
import type { Db, Tx } from "../platform/database/database.ts";
import { placeholder, prepared, preparedSql } from "../platform/database/statements.ts";
import { agents } from "./tables.ts";

/** A person or an agent, in one company. */
export type Colleague = { companyId: string; id: string };

const lockName = ({ companyId, id }: Colleague) => `${id} leaves ${companyId}`;

const tryShared = preparedSql<{ held: boolean }>(
  sql`select pg_try_advisory_xact_lock_shared(hashtextextended(${placeholder("name")}, 0)) as held`,
);

const findActiveAgent = prepared((db) =>
  db
    .select({ id: agents.id })
    .from(agents)
    .where(
      and(
        eq(agents.id, placeholder("id")),
        eq(agents.companyId, placeholder("companyId")),
        ne(agents.status, "terminated"),
      ),
    ),
);

/** For the transaction that removes them: waits for each write that has put it off. */
export async function beginLeaving(tx: Tx, who: Colleague): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${lockName(who)}, 0))`);
}

/**
 * Makes their leaving wait for this commit, or returns false if it has begun.
 * It never waits itself: the transaction that removes them may need an issue that this one holds.
 */
export const putOffLeaving = async (db: Db, who: Colleague): Promise<boolean> =>
  (await tryShared(db, { name: lockName(who) }))[0]?.held === true;

/** Whether the agent is there, and will be until the commit. Its two statements share one round trip. */
export async function agentStays(db: Db, agent: Colleague): Promise<boolean> {
  const [isPutOff, active] = await Promise.all([putOffLeaving(db, agent), findActiveAgent(db, agent)]);
  return isPutOff && active.length > 0;
}
