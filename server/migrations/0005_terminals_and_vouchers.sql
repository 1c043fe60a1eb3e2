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
ALTER TABLE "credentials" ADD COLUMN "vouchers" uuid[];