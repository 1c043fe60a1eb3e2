import { DAY } from "./clock.ts";

/** A webhook's wake can still be fetched, and a chat's card is on the board. A plugin's event is gone for good. */
const TRIED_FOR_MS = { webhook: DAY, chat: DAY, plugin: 7 * DAY };

/** So that time spent waiting, behind other work or for a server that was off, doesn't count as trying. */
const LEAST_ATTEMPTS = 10;

/** Whether a delivery that has just failed again is given up. `attempts` counts that try. */
export const isTimeToGiveUp = (
  to: keyof typeof TRIED_FOR_MS,
  { attempts, createdAt }: { attempts: number; createdAt: Date },
  now: string,
): boolean => attempts >= LEAST_ATTEMPTS && Date.parse(now) - createdAt.getTime() >= TRIED_FOR_MS[to];
