// The key that `askthread runner` sets up for itself on the server's machine.
import { randomUUID } from "node:crypto";
import { SYSTEM } from "@askthread/shared";
import { and, eq, isNull, ne, sql } from "drizzle-orm";
import { credentials } from "../../access/tables.ts";
import { hashToken, newToken } from "../../access/tokens.ts";
import { administrationIn } from "../../activity/administer.ts";
import { insertAgent } from "../../companies/agents.ts";
import { agents } from "../../companies/tables.ts";
import type { Tx } from "../../platform/database/database.ts";
import type { Services } from "../../platform/services.ts";

const AGENT = { name: "Runner", role: "runner" };
const KEY_NAME = "askthread runner";

/** The key in use, else the last one revoked. No person made it, which tells it from an owner's. */
async function latestKey(tx: Tx, companyId: string) {
  const [key] = await tx
    .select({ id: credentials.id, agentId: agents.id, revokedAt: credentials.revokedAt })
    .from(credentials)
    .innerJoin(agents, and(eq(agents.id, credentials.agentId), ne(agents.status, "terminated")))
    .where(
      and(
        eq(agents.companyId, companyId),
        eq(credentials.scope, "runner"),
        isNull(credentials.createdByUserId),
      ),
    )
    .orderBy(sql`${credentials.revokedAt} desc nulls first`)
    .limit(1);
  return key;
}

/**
 * A company has one such agent and one such key, however many runners start or are killed. The token follows
 * from the key's id and the server's secret key, so it can be handed out again though only its hash is stored.
 */
export function sharedRunnerKey(
  { transaction, secrets, clock }: Services,
  companyId: string,
): Promise<string> {
  return transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`runner ${companyId}`}, 0))`);
    const now = clock.now();
    const { log } = administrationIn(tx, SYSTEM, companyId, now);

    const latest = await latestKey(tx, companyId);
    const agentId = latest?.agentId ?? (await insertAgent(tx, secrets, companyId, AGENT, now)).id;
    if (!latest) log("agent.created", agentId, { name: AGENT.name });
    const id = latest && !latest.revokedAt ? latest.id : randomUUID();
    if (id !== latest?.id) log("agent.key_created", agentId, { keyId: id, name: KEY_NAME });

    const token = newToken("agent", secrets.derive(`runner key:${id}`));
    const tokenHash = hashToken(token);
    await tx
      .insert(credentials)
      .values({ id, type: "key", scope: "runner", agentId, name: KEY_NAME, tokenHash, createdAt: now })
      // The secret key may have been replaced.
      .onConflictDoUpdate({ target: credentials.id, set: { tokenHash } });
    return token;
  });
}
