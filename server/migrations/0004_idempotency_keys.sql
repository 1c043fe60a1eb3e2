CREATE TABLE "idempotency_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" uuid,
	"request_digest" text NOT NULL,
	"made_id" uuid,
	"secret_seed" text,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "idempotency_keys_created_at_index" ON "idempotency_keys" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "idempotency_keys_with_seed_index" ON "idempotency_keys" USING btree ("created_at") WHERE secret_seed is not null;