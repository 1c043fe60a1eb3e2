CREATE TABLE "terminal_requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"token_hash" text NOT NULL,
	"command" text NOT NULL,
	"machine" text NOT NULL,
	"address" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "terminal_requests_code_unique" UNIQUE("code"),
	CONSTRAINT "terminal_requests_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
ALTER TABLE "agents" ALTER COLUMN "webhook_secret" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "credentials" ADD COLUMN "scope" text DEFAULT 'standard' NOT NULL;--> statement-breakpoint
ALTER TABLE "credentials" ADD COLUMN "vouchers" uuid[];--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "first_signed_in_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "confirmed_until" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "via" text;--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "credential" json;--> statement-breakpoint
ALTER TABLE "channel_messages" ADD COLUMN "why_skipped" text;--> statement-breakpoint
ALTER TABLE "agents" ADD COLUMN "sealed_webhook_secret" text;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "agents_may_answer_own_cards" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "resolved_via" text;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "resolved_with" json;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "masked_copy" json;--> statement-breakpoint
ALTER TABLE "issues" ADD COLUMN "self_assigned_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "identities" ADD COLUMN "sealed_refresh_token" text;--> statement-breakpoint
ALTER TABLE "identities" ADD COLUMN "check_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "via" text;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "credential" json;--> statement-breakpoint
CREATE INDEX "identities_check_at_index" ON "identities" USING btree ("check_at");--> statement-breakpoint
-- What earlier versions left behind a removed agent is cleared up by the first server that starts.
INSERT INTO "outbox" ("company_id", "topic", "recipient", "lane", "payload", "available_at", "created_at")
SELECT "company_id", 'agent.removed', "id"::text, '', '{}', "updated_at", "updated_at"
FROM "agents" WHERE "status" = 'terminated';--> statement-breakpoint
-- They also posted addressed cards in rooms. Delivering such a message again takes it back, and sends a pending card to its addressee.
INSERT INTO "outbox" ("company_id", "topic", "recipient", "lane", "payload", "available_at", "created_at")
SELECT m."company_id", 'channel.message', m."channel_id"::text, m."destination", to_json(m."id"), m."updated_at", now()
FROM "channel_messages" m
JOIN "interactions" card ON card."id" = m."interaction_id"
JOIN "channels" channel ON channel."id" = m."channel_id"
WHERE m."ref" IS NOT NULL AND card."addressee_user_id" IS NOT NULL
  AND (card."status" = 'pending' OR channel."service" IN ('slack', 'telegram', 'discord'))
  AND NOT EXISTS (SELECT FROM "channel_links" link WHERE link."channel_id" = m."channel_id" AND link."account_id" = m."destination")
ORDER BY m."position";--> statement-breakpoint
-- These are the keys that the data directory held, or that `askthread login --key` made with it.
UPDATE "credentials" SET "scope" = 'data_directory'
WHERE "type" = 'key' AND "user_id" IS NOT NULL AND "name" IN ('owner.key', 'askthread login');--> statement-breakpoint
-- Each start printed one, and any command with the data directory could make more.
DELETE FROM "credentials" WHERE "type" = 'link';--> statement-breakpoint
-- So that `serve` prints no link for an owner who is signed in already.
UPDATE "users" SET "first_signed_in_at" =
	(SELECT min("created_at") FROM "credentials" WHERE "user_id" = "users"."id" AND "type" = 'session');--> statement-breakpoint
-- No refresh token was kept for these people, so they have a day to go through the provider again.
UPDATE "users" SET "confirmed_until" = now() + interval '1 day'
WHERE "id" IN (SELECT "user_id" FROM "identities" WHERE "unlinked_at" IS NULL);--> statement-breakpoint
-- Any of their sign-ins may have come from the provider.
UPDATE "credentials" SET "created_by_user_id" = "user_id"
WHERE "type" <> 'key' AND "user_id" IN (SELECT "id" FROM "users" WHERE "confirmed_until" IS NOT NULL);
