import type { SignedIn } from "@askthread/shared";
import { can, companyIdsOf, type Principal } from "../access/principal.ts";
import { firstCompanyId } from "../companies/companies.ts";
import type { Config } from "../platform/config.ts";
import type { Db } from "../platform/database/database.ts";
import { getMe } from "./members.ts";

export const mayCreateCompanies = async (config: Config, db: Db, principal: Principal): Promise<boolean> =>
  config.membersCreateCompanies
    ? companyIdsOf(principal).some((id) => can(principal, "write", id))
    : can(principal, "manage", await firstCompanyId(db));

/** A person, with only the companies in which this credential works, and what it may do. */
export async function getSignedIn(config: Config, db: Db, principal: Principal): Promise<SignedIn> {
  const me = await getMe(db, principal.id);
  return {
    ...me,
    companies: me.companies.filter(({ id }) => principal.roles.has(id)),
    scopes: [...principal.scopes],
    mayCreateCompanies: await mayCreateCompanies(config, db, principal),
  };
}
