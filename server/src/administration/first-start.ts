import { existsSync } from "node:fs";
import path from "node:path";
import { and, inArray, isNotNull, sql } from "drizzle-orm";
import { issueKey } from "../access/keys.ts";
import { credentials } from "../access/tables.ts";
import { hashToken } from "../access/tokens.ts";
import { insertAgent } from "../companies/agents.ts";
import { insertCompany } from "../companies/companies.ts";
import { companies } from "../companies/tables.ts";
import { addMember, insertUser } from "../people/members.ts";
import { readKeys } from "../platform/backup/keys.ts";
import { setAside } from "../platform/data-dir.ts";
import type { Services } from "../platform/services.ts";
import { writePrivateFile } from "../platform/whole-file.ts";

/** On an empty database: makes a company, its owner and one agent, and writes their keys to the data directory. */
export const setUpIfEmpty = ({ transaction, clock, config, log, secrets }: Services): Promise<void> =>
  transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('askthread first start'))`);
    if ((await tx.select({ id: companies.id }).from(companies).limit(1)).length > 0) return;

    const now = clock.now();
    const company = await insertCompany(tx, { name: "Askthread" }, now);
    const owner = await insertUser(tx, { name: "Owner" }, now);
    await addMember(tx, { companyId: company.id, userId: owner.id, role: "owner" }, now);
    const agent = await insertAgent(tx, secrets, company.id, { name: "Agent" }, now);
    const holders = {
      "owner.key": { type: "user", id: owner.id },
      "agent.key": { type: "agent", id: agent.id },
    } as const;

    // The database that they open has only their hashes, and a mistyped DATABASE_URL is enough to get here.
    const earlier = Object.keys(holders).filter((file) => existsSync(path.join(config.dataDir, file)));
    const folder = setAside(config.dataDir, earlier);
    if (folder) log.warn({ folder }, "This database is new, so the keys of an earlier one were moved aside");

    // Before the commit: after a crash in between, the next start makes both again.
    for (const [file, holder] of Object.entries(holders)) {
      const scope = holder.type === "user" ? "data_directory" : "standard";
      const { token } = await issueKey(tx, holder, { name: file, createdByUserId: owner.id, scope }, now);
      writePrivateFile(path.join(config.dataDir, file), `${token}\n`);
    }
  });

/** A person's own key that someone has saved over a key file is from now on no more than that file. */
export async function narrowKeysOnDisk({ db, config }: Services): Promise<void> {
  const hashes = Object.values(readKeys(config)).map(hashToken);
  await db
    .update(credentials)
    .set({ scope: "data_directory" })
    .where(and(inArray(credentials.tokenHash, hashes), isNotNull(credentials.userId)));
}
