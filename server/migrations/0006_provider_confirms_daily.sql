ALTER TABLE "users" ADD COLUMN "confirmed_until" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "identities" ADD COLUMN "sealed_refresh_token" text;--> statement-breakpoint
ALTER TABLE "identities" ADD COLUMN "check_at" timestamp(3) with time zone;--> statement-breakpoint
CREATE INDEX "identities_check_at_index" ON "identities" USING btree ("check_at");--> statement-breakpoint
-- No refresh token was kept for these people, so they have a day to go through the provider again.
UPDATE "users" SET "confirmed_until" = now() + interval '1 day'
WHERE "id" IN (SELECT "user_id" FROM "identities" WHERE "unlinked_at" IS NULL);--> statement-breakpoint
-- Any of their sign-ins may have come from the provider.
UPDATE "credentials" SET "created_by_user_id" = "user_id"
WHERE "type" <> 'key' AND "user_id" IN (SELECT "id" FROM "users" WHERE "confirmed_until" IS NOT NULL);
