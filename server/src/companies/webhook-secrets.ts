// The secrets that sign agents' webhooks.
import { randomBytes } from "node:crypto";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Db } from "../platform/database/database.ts";
import type { SecretBox } from "../platform/secret-box.ts";
import { agents } from "./tables.ts";

type Stored = Pick<typeof agents.$inferSelect, "webhookSecret" | "sealedWebhookSecret">;

const ownerOf = (agentId: string) => `webhook:${agentId}`;

const sealed = (secrets: SecretBox, agentId: string, secret: string): Stored => ({
  webhookSecret: null,
  sealedWebhookSecret: secrets.seal(secret, ownerOf(agentId)),
});

/** The columns that hold a new secret. */
export const newWebhookSecret = (secrets: SecretBox, agentId: string): Stored =>
  sealed(secrets, agentId, `whsec_${randomBytes(32).toString("base64")}`);

/** Refuses if this server's key is not the one that sealed it. */
export const openWebhookSecret = (secrets: SecretBox, agentId: string, stored: Stored): string =>
  stored.webhookSecret ?? secrets.open(stored.sealedWebhookSecret ?? "", ownerOf(agentId));

/** Encrypts the secrets that 0.1.0 stored, keeping their values. A migration can't: it has no key. */
export async function sealWebhookSecrets(db: Db, secrets: SecretBox): Promise<void> {
  const unsealed = await db
    .select({ id: agents.id, secret: agents.webhookSecret })
    .from(agents)
    .where(isNotNull(agents.webhookSecret));
  for (const { id, secret } of unsealed) {
    if (!secret) continue;
    // Another server may have sealed it meanwhile, or an owner replaced it.
    const unchanged = and(eq(agents.id, id), eq(agents.webhookSecret, secret));
    await db
      .update(agents)
      .set(sealed(secrets, id, secret))
      .where(unchanged);
  }
}
