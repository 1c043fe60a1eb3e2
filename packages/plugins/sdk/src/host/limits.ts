import { Refusal } from "@askthread/shared";

export const PLUGIN_LIMITS = {
  perCompany: 50,
  startSeconds: 30,
  /** Under the minute for which a server holds an event before another may take it. */
  handlerSeconds: 45,
  heapMegabytes: 512,
  callsPerEvent: 1000,
  settings: 50,
  settingLength: 20_000,
  storeKeys: 10_000,
  storeKeyLength: 255,
  storeValueBytes: 64 * 1024,
  logLines: 1000,
  logLineLength: 2000,
} as const;

/** Refuses a new key in a store that already holds `keyCount`. */
export function checkStoreRoom(keyCount: number): void {
  if (keyCount < PLUGIN_LIMITS.storeKeys) return;
  throw new Refusal("unprocessable", `The store holds ${PLUGIN_LIMITS.storeKeys} keys. Delete some first.`);
}
