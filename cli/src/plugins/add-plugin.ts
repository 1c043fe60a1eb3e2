import { fileURLToPath } from "node:url";
import { bundlePlugin } from "@askthread/plugin-sdk/bundle";
import type { InstalledPlugin } from "@askthread/shared";
import { operatorClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { readText } from "../input.ts";
import { show } from "../output.ts";

type AddFlags = ServerFlags & { set?: string[]; setFile?: string[] };

function nameAndValue(flag: string, text: string): [string, string] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name) return [name, value];
  // The text isn't repeated, since it may be a secret.
  throw new Error(`${flag} needs a setting's name, "=", and what to set it to.`);
}

async function settingsFrom({ set = [], setFile = [] }: AddFlags): Promise<Record<string, string>> {
  const settings = set.map((text) => nameAndValue("--set", text));
  for (const text of setFile) {
    const [name, file] = nameAndValue("--set-file", text);
    settings.push([name, (await readText(file)).trim()]);
  }
  const twice = settings.find(([name], index) => settings.findIndex(([other]) => other === name) < index);
  if (twice) throw new Error(`The setting ${twice[0]} is given twice. Give it once.`);
  return Object.fromEntries(settings);
}

const inWords = ({ name, events, capabilities, createdAt, updatedAt }: InstalledPlugin) =>
  `${createdAt === updatedAt ? "Added" : "Replaced"} ${name}.
It hears:  ${events.join(", ")}
It may:    ${capabilities.join(", ")}`;

export async function addPlugin(location: string, flags: AddFlags): Promise<void> {
  const client = operatorClient(flags);
  const settings = await settingsFrom(flags);
  const code = await bundlePlugin(location, fileURLToPath(import.meta.resolve("askthread/plugin")));
  const plugin = await client.call("POST /operator/companies/:companyId/plugins", {
    body: { code, settings },
  });
  await show(flags, plugin, inWords);
}
