import { sealWebhookSecrets } from "../companies/webhook-secrets.ts";
import type { Services } from "../platform/services.ts";
import { BRING_KEY_BACK, isShut, sampleSecrets } from "./secrets.ts";

/**
 * For a server that starts. With the key that the stored secrets were sealed with, it seals those that aren't yet.
 * With another it says so and seals nothing, which would shut out the servers that have the right one.
 */
export async function checkKeyAndSeal({ db, secrets, log }: Services): Promise<void> {
  const sample = await sampleSecrets(db.$client);
  if (sample.length > 0 && sample.every((row) => isShut(secrets, row)))
    log.error(`This server's secret key opens none of the stored secrets. ${BRING_KEY_BACK}`);
  else await sealWebhookSecrets(db, secrets);
}
