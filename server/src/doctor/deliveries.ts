import type { Finding } from "@askthread/shared";
import type { Db } from "../platform/database/database.ts";
import { onlyRow } from "../platform/database/statements.ts";
import { about, countOf } from "./finding.ts";

const LAG_SECONDS = 60;

type Counts = Record<"queued" | "lag" | "retried" | "wakes" | "messages", number>;

export async function examineDeliveries(
  client: Db["$client"],
  now: string,
  isServing: boolean,
): Promise<Finding[]> {
  const [outbox, deliveries] = [about("outbox"), about("deliveries")];
  // A row behind another in its lane is waiting its turn, which is not the server falling behind.
  const { rows } = await client.query<Counts>(
    `select (select count(*)::int from outbox) as queued,
       (select coalesce(extract(epoch from $1::timestamptz - min(available_at)), 0)::int from (
          select distinct on (topic, recipient, lane) available_at from outbox order by topic, recipient, lane, id) heads) as lag,
       (select count(*)::int from outbox where attempts > 1) as retried,
       (select count(*)::int from wakes where acknowledged_at is null and failed_at is not null and dismissed_at is null) as wakes,
       (select count(*)::int from channel_messages where last_error is not null and state = 'failed') as messages`,
    [now],
  );
  const { queued, lag, retried, wakes, messages } = onlyRow(rows);
  const failures = [
    retried > 0 &&
      deliveries.warning(
        `${countOf(retried, "delivery", "deliveries")} failed and will be tried again.`,
        "Mend the webhook, channel or plugin: its page in Settings, or the card's receipt, has the error.",
      ),
    wakes > 0 &&
      deliveries.warning(
        `${countOf(wakes, "wake")} never reached the agent.`,
        "Mend the agent's webhook or worker, then resend from the card's receipt.",
      ),
    messages > 0 &&
      deliveries.warning(
        `${countOf(messages, "chat message")} could not be sent.`,
        "Mend the channel in Settings, and send them again from there.",
      ),
  ].filter((finding) => finding !== false);
  return [
    isServing && lag > LAG_SECONDS
      ? outbox.warning(
          `${queued} queued, and the oldest has been due for ${lag} s.`,
          "Look in the server's log for a slow recipient or database.",
        )
      : outbox.ok(
          queued === 0 ? "Empty" : `${queued} queued${isServing ? ", on time" : " for the next start"}`,
        ),
    ...(failures.length > 0 ? failures : [deliveries.ok("None has failed")]),
  ];
}
