import { type ApiKey, type IssuedApiKey, type Party, Refusal } from "@askthread/shared";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import type { Db, Tx } from "../platform/database/database.ts";
import { onlyRow } from "../platform/database/statements.ts";
import { CHANNELS } from "../platform/signals.ts";
import { credentials, type NewCredential } from "./tables.ts";
import { hashToken, newToken } from "./tokens.ts";

const KEYS_PER_HOLDER = 500;

const keysOf = (holder: Party) =>
  and(
    eq(credentials.type, "key"),
    eq(holder.type === "user" ? credentials.userId : credentials.agentId, holder.id),
  );

const presentKey = (row: typeof credentials.$inferSelect) => ({
  id: row.id,
  name: row.name,
  scope: { kind: row.scope },
  responsibleUserId: row.createdByUserId,
  createdAt: row.createdAt,
  expiresAt: row.expiresAt,
});

type KeyDetails = Pick<NewCredential, "name" | "createdByUserId" | "expiresAt" | "scope" | "vouchers">;

export async function issueKey(
  tx: Tx,
  holder: Party,
  details: KeyDetails,
  now: string,
  bits?: Buffer,
): Promise<IssuedApiKey> {
  const token = newToken(holder.type, bits);
  return { ...(await storeKey(tx, holder, { ...details, tokenHash: hashToken(token) }, now)), token };
}

/** The key that was issued with these bits, unless it has been revoked. */
export async function findIssuedKey(db: Db, holder: Party, bits: Buffer): Promise<IssuedApiKey | undefined> {
  const token = newToken(holder.type, bits);
  const [row] = await db
    .select()
    .from(credentials)
    .where(and(keysOf(holder), eq(credentials.tokenHash, hashToken(token)), isNull(credentials.revokedAt)));
  return row && { ...presentKey(row), token };
}

/** Makes a key of a token that its user has already. */
export async function storeKey(
  tx: Tx,
  holder: Party,
  details: KeyDetails & { tokenHash: string },
  now: string,
): Promise<Omit<IssuedApiKey, "token">> {
  if ((await tx.$count(credentials, and(keysOf(holder), isNull(credentials.revokedAt)))) >= KEYS_PER_HOLDER) {
    throw new Refusal("unprocessable", `Nobody can hold over ${KEYS_PER_HOLDER} keys. Revoke one first.`, {
      reason: "too_many_keys",
      values: { limit: KEYS_PER_HOLDER },
    });
  }
  const holderColumn = holder.type === "user" ? { userId: holder.id } : { agentId: holder.id };
  const values = { type: "key" as const, ...holderColumn, ...details, createdAt: now };
  return presentKey(onlyRow(await tx.insert(credentials).values(values).returning()));
}

/** Those in use first, then the latest revoked ones. */
export async function listKeys(db: Db, holder: Party): Promise<ApiKey[]> {
  const rows = await db
    .select()
    .from(credentials)
    .where(keysOf(holder))
    .orderBy(desc(credentials.revokedAt), desc(credentials.createdAt))
    .limit(2 * KEYS_PER_HOLDER);
  return rows.map((row) => ({ ...presentKey(row), revokedAt: row.revokedAt }));
}

export async function revokeKey(
  tx: Tx,
  holder: Party,
  keyId: string,
  now: string,
): Promise<{ name: string }> {
  const [key] = await tx
    .update(credentials)
    .set({ revokedAt: sql`coalesce(${credentials.revokedAt}, ${now})` })
    .where(and(keysOf(holder), eq(credentials.id, keyId)))
    .returning({ name: credentials.name });
  if (!key) throw new Refusal("not_found", `There is no key ${keyId} here. Use an id from the list of keys.`);
  tx.signal(CHANNELS.accessOf(holder.id));
  return key;
}
