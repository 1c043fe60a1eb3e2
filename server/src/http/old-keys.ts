import type { Feature } from "../platform/api.ts";
import { MINUTE } from "../platform/clock.ts";
import { forgetOldKeys } from "../platform/once.ts";

export const oldIdempotencyKeys: Feature = (_api, services) =>
  services.chores.every(10 * MINUTE, "forget old idempotency keys", () => forgetOldKeys(services));
