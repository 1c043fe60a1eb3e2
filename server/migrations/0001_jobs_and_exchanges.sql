CREATE TABLE "card_comments" (
	"company_id" uuid NOT NULL,
	"interaction_id" uuid NOT NULL,
	"comment_id" uuid NOT NULL,
	"wake_id" uuid,
	CONSTRAINT "card_comments_interaction_id_comment_id_pk" PRIMARY KEY("interaction_id","comment_id")
);
--> statement-breakpoint
CREATE TABLE "holds" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" uuid NOT NULL,
	"agent_id" uuid NOT NULL,
	"job_id" text,
	"interaction_id" uuid,
	"takes_questions" boolean NOT NULL,
	"server_id" uuid NOT NULL,
	"waits_until" timestamp(3) with time zone NOT NULL,
	"held_until" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "job" json;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "decision_key" text;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "repeat_key" text;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "used_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "interactions" ADD COLUMN "use_key" text;--> statement-breakpoint
ALTER TABLE "wakes" ADD COLUMN "job_id" text;--> statement-breakpoint
ALTER TABLE "card_comments" ADD CONSTRAINT "card_comments_interaction_id_interactions_id_fk" FOREIGN KEY ("interaction_id") REFERENCES "public"."interactions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_comments" ADD CONSTRAINT "card_comments_comment_id_comments_id_fk" FOREIGN KEY ("comment_id") REFERENCES "public"."comments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "holds_job_id_index" ON "holds" USING btree ("job_id");--> statement-breakpoint
CREATE INDEX "holds_interaction_id_index" ON "holds" USING btree ("interaction_id");--> statement-breakpoint
CREATE INDEX "interactions_repeat_key_index" ON "interactions" USING hash ("repeat_key") WHERE repeat_key is not null;--> statement-breakpoint
CREATE INDEX "interactions_pending_decision_index" ON "interactions" USING btree ("company_id","decision_key") WHERE status = 'pending' and decision_key is not null;--> statement-breakpoint
-- A decision key used to be stored only inside the idempotency key, as kind:issue:key:revision.
UPDATE "interactions" SET
	"repeat_key" = coalesce("created_by_agent_id", "created_by_user_id") || ':' || "idempotency_key",
	"decision_key" = left(substr("idempotency_key", length("parts"."head") + 1), -length("parts"."tail"))
FROM (
	SELECT "id", "kind" || ':' || "home" || ':' AS "head", ':' || coalesce("payload" -> 'target' ->> 'revisionId', 'none') AS "tail"
	FROM "interactions", LATERAL (VALUES ('none'), ("issue_id"::text)) AS "homes" ("home")
	WHERE starts_with("idempotency_key", "kind" || ':' || "home" || ':')
) AS "parts"
WHERE "parts"."id" = "interactions"."id"
	AND right("idempotency_key", length("parts"."tail")) = "parts"."tail"
	AND length("idempotency_key") > length("parts"."head") + length("parts"."tail");--> statement-breakpoint
INSERT INTO "card_comments" ("company_id", "interaction_id", "comment_id")
SELECT "interactions"."company_id", "interactions"."id", "comments"."id"
FROM "interactions" JOIN "comments" ON "comments"."id" = ("interactions"."result" ->> 'commentId')::uuid
WHERE "interactions"."status" = 'expired';
