CREATE TABLE "earlier_texts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"company_id" uuid NOT NULL,
	"issue_id" uuid NOT NULL,
	"text_version" integer NOT NULL,
	"title" text NOT NULL,
	"description" text,
	"replaced_by_agent_id" uuid,
	"replaced_by_user_id" uuid,
	"replaced_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "issues" ADD COLUMN "text_version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "earlier_texts" ADD CONSTRAINT "earlier_texts_issue_id_issues_id_fk" FOREIGN KEY ("issue_id") REFERENCES "public"."issues"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "earlier_texts_issue_id_text_version_index" ON "earlier_texts" USING btree ("issue_id","text_version");