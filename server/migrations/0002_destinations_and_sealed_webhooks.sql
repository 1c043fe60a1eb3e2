ALTER TABLE "agents" ALTER COLUMN "webhook_secret" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "channel_messages" ADD COLUMN "why_skipped" text;--> statement-breakpoint
ALTER TABLE "agents" ADD COLUMN "sealed_webhook_secret" text;--> statement-breakpoint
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
ORDER BY m."position";
