// Connecting by OAuth. The provider is called between transactions, never inside one.
import { randomUUID } from "node:crypto";
import {
  type AnyInteraction,
  audienceRefusal,
  type Card,
  CONNECTION_LIMITS,
  type Consent,
  Refusal,
  type StartConsent,
  tooLate,
} from "@askthread/shared";
import { and, eq } from "drizzle-orm";
import { authorize, type Principal } from "../access/principal.ts";
import { hashToken, newToken } from "../access/tokens.ts";
import { presentCard } from "../cards/store/present.ts";
import { type Clock, MINUTE } from "../platform/clock.ts";
import type { Services } from "../platform/services.ts";
import { acceptWith, getAccessCard, granteeOf, onAccessCard, serviceAddressOf } from "./access-requests.ts";
import { announceChange } from "./audit.ts";
import { credentialFrom } from "./credentials.ts";
import { getService, oauthClientOf } from "./outside-services.ts";
import { consents } from "./tables.ts";

const DETAIL_LENGTH = 300;

type ConsentRow = typeof consents.$inferSelect;

const isAbandoned = (clock: Clock, { state, startedAt }: ConsentRow) =>
  state === "authorizing" && startedAt <= clock.fromNow(-CONNECTION_LIMITS.consentMinutes * MINUTE);

export async function latestConsent(
  { db, clock }: Services,
  reader: Principal,
  card: Card,
): Promise<Consent | null> {
  const [row] = await db.select().from(consents).where(eq(consents.interactionId, card.id));
  if (!row) return null;
  const { detail, userId, startedAt } = row;
  const entered = userId === reader.id ? { name: row.connectionName, note: row.note } : null;
  return { state: isAbandoned(clock, row) ? "abandoned" : row.state, detail, userId, startedAt, entered };
}

export async function startConsent(
  services: Services,
  principal: Principal,
  cardId: string,
  { name, note }: StartConsent,
) {
  const { db, clock, secrets } = services;
  const card = await getAccessCard(db, principal, cardId);
  // Nobody should sign in at the provider only to hear afterwards that they can't accept the card.
  const refusal = audienceRefusal(card, principal);
  if (refusal) throw refusal;
  const { companyId } = card;
  authorize(principal, "answer", companyId);
  if (card.status !== "pending") throw tooLate(await presentCard(services, principal, card));
  granteeOf(card);

  const service = await getService(db, serviceAddressOf(card));
  const state = newToken("consent");
  const { beginAuthorization } = await import("./oauth.ts");
  const begun = await beginAuthorization(oauthClientOf(services, service), state);
  if ("failed" in begun) {
    const cause = begun.failed.message;
    throw new Refusal(
      "service_failed",
      `Can't sign in to ${service.name}: ${cause}. An owner should check its settings.`,
      { reason: "consent_failed", values: { service: service.name, cause } },
    );
  }

  const consent = {
    serviceId: service.id,
    userId: principal.id,
    stateHash: hashToken(state),
    sealedVerifier: secrets.seal(begun.verifier, `consent:${cardId}`),
    connectionName: name ?? null,
    note: note ?? null,
    state: "authorizing",
    detail: null,
    startedAt: clock.now(),
  } as const;
  await services.transaction(async (tx) => {
    await tx
      .insert(consents)
      .values({ ...consent, interactionId: cardId, companyId })
      .onConflictDoUpdate({ target: consents.interactionId, set: consent });
    announceChange(tx, companyId);
  });
  return { authorizationUrl: begun.authorizationUrl };
}

/** A `state` works once, and only for whoever began: so nobody can pass their own sign-in off as another's. */
async function spendState({ db }: Services, principal: Principal, state: string): Promise<ConsentRow> {
  const [consent] = await db
    .update(consents)
    .set({ stateHash: null })
    .where(and(eq(consents.stateHash, hashToken(state)), eq(consents.userId, principal.id)))
    .returning();
  if (consent) return consent;
  throw new Refusal(
    "not_found",
    "This sign-in is over, or someone else began it. Open the card, and connect again.",
    { reason: "consent_over" },
  );
}

const recordFailure = (
  { transaction }: Services,
  consent: ConsentRow,
  code: string | null,
  message: string,
) =>
  transaction(async (tx) => {
    // The text is the provider's, or anyone's who edits the address.
    const detail = message
      .replaceAll(/\p{Cc}/gu, " ")
      .slice(0, DETAIL_LENGTH)
      .toWellFormed();
    await tx
      .update(consents)
      .set({ state: code === "access_denied" ? "denied" : "failed", detail })
      .where(
        and(eq(consents.interactionId, consent.interactionId), eq(consents.startedAt, consent.startedAt)),
      );
    announceChange(tx, consent.companyId);
  });

/** Returns the card: accepted, or still pending if consent was denied, came too late or failed. */
export async function finishConsent(
  services: Services,
  principal: Principal,
  query: URLSearchParams,
): Promise<AnyInteraction> {
  const { db, clock, secrets } = services;
  const state = query.get("state") ?? "";
  const consent = await spendState(services, principal, state);
  const card = await getAccessCard(db, principal, consent.interactionId);
  if (card.status !== "pending") throw tooLate(await presentCard(services, principal, card));
  if (isAbandoned(clock, consent)) return presentCard(services, principal, card);

  const service = await getService(db, serviceAddressOf(card));
  const verifier = secrets.open(consent.sealedVerifier, `consent:${card.id}`);
  const { redeemCode } = await import("./oauth.ts");
  const tokens = await redeemCode(oauthClientOf(services, service), query, { state, verifier });
  if ("failed" in tokens) {
    await recordFailure(services, consent, tokens.failed.code, tokens.failed.message);
    return presentCard(services, principal, card);
  }

  const connection = {
    id: randomUUID(),
    name: consent.connectionName,
    credential: credentialFrom(tokens, clock),
  };
  return onAccessCard(services, principal, card.id, (thread, current) =>
    acceptWith(thread, current, service, connection, consent.note),
  );
}
