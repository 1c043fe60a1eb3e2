// Codex runs a hook only if its config.toml has the hook's digest, under the hook's place in hooks.json.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { stringify } from "smol-toml";
import { editable, readSettings } from "../../connect/file-edits.ts";
import type { Entry } from "../../connect/setting.ts";
import { appendTables, dropTables, readToml } from "../../connect/toml-settings.ts";
import type { Found, HookEntry } from "../hook-settings.ts";

type Config = { hooks?: { state?: Record<string, { trusted_hash?: string }> } };

const STATE_HEADER = /^[ \t]*\[\s*hooks\s*\.\s*state\s*\./;

const statesIn = (text: string) => (readToml(text) as Config).hooks?.state ?? {};
/** The key of a table such as `[hooks.state."key"]`. */
const keyOf = (table: string) => (STATE_HEADER.test(table) ? Object.keys(statesIn(table))[0] : undefined);

/** Of JSON with sorted keys, in which Codex has filled in its defaults. */
function digestOf(event: string, { group: { matcher }, hook: { command, timeout, type } }: Found): string {
  const hooks = [{ async: false, command, timeout, type }];
  const json = JSON.stringify({ event_name: event, hooks, matcher });
  return `sha256:${createHash("sha256").update(json).digest("hex")}`;
}

const realPathOf = (file: string): string =>
  fs.existsSync(file)
    ? fs.realpathSync(file)
    : path.join(realPathOf(path.dirname(file)), path.basename(file));

/** Codex follows the links in CODEX_HOME, and none in its default. */
function keyPrefix(hooksFile: string, event: string): string {
  const folder = path.resolve(path.dirname(hooksFile));
  const file = path.join(process.env.CODEX_HOME ? realPathOf(folder) : folder, path.basename(hooksFile));
  return `${file}:${event}:`;
}

/** Where the hook at "GROUP:HOOK" is once ours has gone. */
function placeAfterRemoving({ group, groupAt, hookAt }: Found, place: string): string {
  const [inGroup = 0, at = 0] = place.split(":").map(Number);
  if (group.hooks.length === 1) return inGroup > groupAt ? `${inGroup - 1}:${at}` : place;
  return inGroup === groupAt && at > hookAt ? `${inGroup}:${at - 1}` : place;
}

/** The user's later hooks move up, and would otherwise stop running. */
function withTrustMovedUp(text: string, prefix: string, ours: Found): string {
  return text.replace(/^[ \t]*\[.*:\d+:\d+["']\s*\]/gm, (header) => {
    const key = keyOf(header);
    if (!key?.startsWith(prefix)) return header;
    return header.replace(/\d+:\d+(?=["']\s*\]$)/, (place) => placeAfterRemoving(ours, place));
  });
}

export function trustEntry(configFile: string, hook: HookEntry): Entry {
  /** Our hook as hooks.json has it, and as `connect --hook` would leave it. */
  function ourHook() {
    const text = editable(readSettings(hook.file));
    return { saved: hook.find(text), wanted: hook.find(hook.add(text)) as Found };
  }
  const event = hook.event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const prefix = keyPrefix(hook.file, event);
  const keyFor = ({ groupAt, hookAt }: Found) => `${prefix}${groupAt}:${hookAt}`;

  function untrusted(text: string, { saved, wanted }: ReturnType<typeof ourHook>): string {
    const digests = [wanted, saved ?? wanted].map((found) => digestOf(event, found));
    const keys = Object.entries(statesIn(text)).flatMap(([key, { trusted_hash: digest = "" }]) =>
      digests.includes(digest) || key === keyFor(wanted) ? key : [],
    );
    return dropTables(text, (table) => keys.includes(keyOf(table) ?? ""));
  }

  return {
    file: configFile,
    title: "trust in the hook",
    add(text) {
      const ours = ourHook();
      const [key, digest] = [keyFor(ours.wanted), digestOf(event, ours.wanted)];
      const state = statesIn(text)[key];
      if (ours.saved && state?.trusted_hash === digest) return text;
      // A hook that the user has switched off in Codex stays off.
      const kept = ours.saved && state;
      const table = stringify({ hooks: { state: { [key]: { ...kept, trusted_hash: digest } } } });
      const trusted = appendTables(untrusted(text, ours), table);
      try {
        readToml(trusted);
        return trusted;
      } catch {
        throw new Error(
          'its hooks are written inline. Give each a table of its own, as in [hooks.state."key"]',
        );
      }
    },
    remove(text) {
      // Plain `connect` comes here too, and has no business with a hooks.json that can't be read.
      let ours: ReturnType<typeof ourHook>;
      try {
        ours = ourHook();
      } catch {
        return text;
      }
      const rest = untrusted(text, ours);
      return ours.saved ? withTrustMovedUp(rest, prefix, ours.saved) : rest;
    },
  };
}
