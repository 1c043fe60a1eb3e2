ALTER TABLE "interactions" ADD COLUMN "search_text" text;--> statement-breakpoint
ALTER TABLE "issues" ADD COLUMN "search_title" text;--> statement-breakpoint
ALTER TABLE "issues" ADD COLUMN "search_description" text;--> statement-breakpoint
CREATE INDEX "issues_company_id_priority_issue_number_index" ON "issues" USING btree ("company_id","priority","issue_number") WHERE priority <> 'medium';--> statement-breakpoint
ALTER TABLE "interactions" DROP COLUMN "masked_copy";