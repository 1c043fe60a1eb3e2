import { KINDS_BY_METHOD } from "@askthread/shared";
import type { PluginEvent } from "../events.ts";
import type { Delivery } from "../protocol.ts";
import type { SettingValues } from "../settings.ts";

const kinds = Object.fromEntries(KINDS_BY_METHOD);

export const deliveryOf = (event: PluginEvent, agentId: string, settings: SettingValues): Delivery => ({
  event,
  agentId,
  settings,
  kinds,
});
