ALTER TABLE "credentials" ADD COLUMN "scope" text DEFAULT 'standard' NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "first_signed_in_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "via" text;--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "credential" json;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "agents_may_answer_own_cards" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "resolved_via" text;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "resolved_with" json;--> statement-breakpoint
ALTER TABLE "issues" ADD COLUMN "self_assigned_at" timestamp(3) with time zone;--> statement-breakpoint
-- These are the keys that the data directory held, or that `askthread login --key` made with it.
UPDATE "credentials" SET "scope" = 'data_directory'
WHERE "type" = 'key' AND "user_id" IS NOT NULL AND "name" IN ('owner.key', 'askthread login');--> statement-breakpoint
UPDATE "users" SET "first_signed_in_at" =
	(SELECT min("created_at") FROM "credentials" WHERE "user_id" = "users"."id" AND "type" = 'session');
