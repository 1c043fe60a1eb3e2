import {
  type FieldIssue,
  fieldIssue,
  parseInput,
  pluginName,
  quote,
  refuseFields,
  requiredText,
  textUpTo,
} from "@askthread/shared";
import * as z from "zod";
import { CAPABILITIES } from "../capabilities.ts";
import { EVENT_CAPABILITIES, type EventType } from "../events.ts";
import type { SettingValue, SettingValues } from "../settings.ts";
import { PLUGIN_LIMITS } from "./limits.ts";

const settingSchema = z.strictObject({
  description: requiredText(500),
  default: z.union([z.string(), z.number(), z.boolean()], "Give text, a number, true or false.").optional(),
  secret: z.boolean().optional(),
});
type Setting = z.output<typeof settingSchema>;

const manifestSchema = z.strictObject({
  name: pluginName,
  description: textUpTo(200).optional(),
  capabilities: z.array(z.enum(CAPABILITIES)),
  settings: z
    .record(z.string(), settingSchema)
    .refine((settings) => Object.keys(settings).length <= PLUGIN_LIMITS.settings, {
      error: `Declare at most ${PLUGIN_LIMITS.settings} settings.`,
    })
    .default({}),
  timeoutSeconds: z.number().min(1).max(PLUGIN_LIMITS.handlerSeconds).default(30),
  events: z
    .array(z.enum(Object.keys(EVENT_CAPABILITIES) as EventType[]))
    .min(1, "The plugin would never run. Give it a handler under `on`."),
});
export type Manifest = z.output<typeof manifestSchema>;

export function parseManifest(described: unknown): Manifest {
  const manifest = parseInput(manifestSchema, described);
  const faults = manifest.events
    .filter((type) => !manifest.capabilities.includes(EVENT_CAPABILITIES[type]))
    .map((type) =>
      fieldIssue(
        ["capabilities"],
        "needs_capability",
        `To hear "${type}", add "${EVENT_CAPABILITIES[type]}".`,
        { capability: EVENT_CAPABILITIES[type] },
      ),
    );
  if (faults.length > 0) throw refuseFields("validation_error", faults);
  return manifest;
}

/** Values come from a command line, so text stands for a number or a switch too. */
function valueSchema(setting: Setting): z.ZodType<SettingValue> {
  switch (typeof setting.default) {
    case "number":
      return z.union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())], "Give a number.");
    case "boolean":
      return z.union([z.boolean(), z.stringbool()], "Give true or false.");
    default:
      return z.string().max(PLUGIN_LIMITS.settingLength);
  }
}

/** The value of every setting: the one given, else its default. */
export function resolveSettings({ settings }: Manifest, given: Record<string, unknown>): SettingValues {
  const declared = Object.keys(settings);
  const faults: FieldIssue[] = Object.keys(given)
    .filter((key) => !declared.includes(key))
    .map((key) =>
      fieldIssue(
        ["settings"],
        "not_found",
        `There is no setting ${quote(key)}. The plugin has: ${declared.join(", ") || "none"}.`,
        { id: key },
      ),
    );
  const values: SettingValues = {};
  for (const [key, setting] of Object.entries(settings)) {
    const value = given[key] ?? setting.default;
    const parsed = valueSchema(setting).safeParse(value);
    if (parsed.success) {
      values[key] = parsed.data;
    } else {
      const fix = value === undefined ? "It has no default. Set it." : parsed.error.issues[0]?.message;
      faults.push(fieldIssue(["settings", key], "invalid_setting", `${fix} (${setting.description})`));
    }
  }
  if (faults.length > 0) throw refuseFields("validation_error", faults);
  return values;
}

export const HIDDEN = "[secret]";

/** `text` without the values of the plugin's secret settings. */
export function hideSecrets(text: string, manifest: Manifest, values: SettingValues): string {
  return (
    Object.entries(values)
      .filter(([key]) => manifest.settings[key]?.secret)
      // Output is read line by line, so a secret of several lines is never seen whole.
      .flatMap(([, value]) => String(value).split("\n"))
      .map((line) => line.trim())
      .filter(Boolean)
      .reduce((hidden, secret) => hidden.replaceAll(secret, HIDDEN), text)
  );
}
