import { type OneTimeLink, quote, Refusal } from "@askthread/shared";
import { issueKey } from "../access/keys.ts";
import { createSignInLink, hasSignedIn } from "../access/sign-in.ts";
import { listCompanies } from "../companies/companies.ts";
import { getMe, listMembers } from "../people/members.ts";
import type { Feature } from "../platform/api.ts";
import { MINUTE } from "../platform/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { Services } from "../platform/services.ts";

/** The person with this id, name or e-mail address; by default, the first owner of the first company. */
async function findPerson(db: Db, who?: string): Promise<string> {
  const found = new Set<string>();
  for (const company of await listCompanies(db)) {
    for (const { id, name, email, role, removedAt } of await listMembers(db, company.id)) {
      if (removedAt) continue;
      if (!who && role === "owner") return id;
      if (who && [id, name, email].some((each) => each?.toLowerCase() === who.toLowerCase())) found.add(id);
    }
  }
  const [id, ...others] = found;
  if (!id)
    throw new Refusal(
      "not_found",
      `There is no person ${quote(who)}. Give a name, e-mail address or id from Settings.`,
    );
  if (others.length > 0)
    throw new Refusal(
      "conflict",
      `Several people are ${quote(who)}. Give one of their ids: ${[...found].join(", ")}.`,
    );
  return id;
}

const NAME = "askthread login";
const PRINTED_LINKS_A_MINUTE = 10;

/** For a server that trusts its data directory. No other takes it. */
export const signInLinkFor = async (services: Services, who?: string): Promise<OneTimeLink> =>
  createSignInLink(services, services.db, {
    userId: await findPerson(services.db, who),
    name: NAME,
    scope: "data_directory",
  });

/** Only the server's own output may show this, since that is what an agent with the data directory can't read. */
const linkToPrint = (services: Services, userId: string) =>
  createSignInLink(services, services.db, { userId, name: "link that the server printed" });

/** A link for the first owner, unless they have signed in before. */
export async function firstSignInLink(services: Services): Promise<OneTimeLink | undefined> {
  const ownerId = await findPerson(services.db);
  return (await hasSignedIn(services.db, ownerId)) ? undefined : linkToPrint(services, ownerId);
}

/** A key like `owner.key`. */
export async function newKeyFor({ db, transaction, clock, config }: Services, who?: string) {
  const id = await findPerson(db, who);
  if (!config.trustsDataDir && id !== (await findPerson(db))) {
    throw new Refusal(
      "forbidden",
      "The data directory can't act as another person. They can make a key of their own in Settings, Account.",
    );
  }
  const details = { name: NAME, createdByUserId: id, scope: "data_directory" } as const;
  return transaction((tx) => issueKey(tx, { type: "user", id }, details, clock.now()));
}

/** Shows a person's link on the server's output. */
export type PrintLink = (link: OneTimeLink, details: { person: string; qr: boolean }) => void;

export const operatorSignInRoutes =
  (printLink: PrintLink): Feature =>
  ({ route }, services) => {
    const { db, clock, config } = services;
    let printedAt: string[] = [];

    /** Or links could push everything else off the server's screen. */
    function limitPrinting(): void {
      printedAt = printedAt.filter((time) => time > clock.fromNow(-MINUTE));
      if (printedAt.length >= PRINTED_LINKS_A_MINUTE) {
        throw new Refusal(
          "rate_limited",
          `The server has printed ${PRINTED_LINKS_A_MINUTE} links in a minute. Use one of those, or wait.`,
        );
      }
      printedAt.push(clock.now());
    }

    route("GET /operator/status", () => {});

    route("POST /operator/sign-in-links", async ({ body }) => {
      if (config.trustsDataDir) return signInLinkFor(services, body.person);
      const userId = await findPerson(db, body.person);
      limitPrinting();
      printLink(await linkToPrint(services, userId), {
        person: (await getMe(db, userId)).name,
        qr: body.qr,
      });
      return { printed: true } as const;
    });

    route("POST /operator/keys", ({ body }) => newKeyFor(services, body.person));
  };
