export type { EventType, PluginEvent } from "../events.ts";
export type { SettingValues } from "../settings.ts";
export type { Caller, HeardEvent, TestCalls, TestRequest } from "../testing/protocol.ts";
export { answerCalls, type Backend, replyTo } from "./calls.ts";
export { deliveryOf } from "./delivery.ts";
export { checkStoreRoom, PLUGIN_LIMITS } from "./limits.ts";
export { HIDDEN, hideSecrets, type Manifest, resolveSettings } from "./manifest.ts";
export { PluginFailure, PluginProcess } from "./process.ts";
