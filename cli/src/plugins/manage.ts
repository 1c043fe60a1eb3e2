import type { PluginLogLine } from "@askthread/shared";
import { personClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { show } from "../output.ts";
import { styled, table } from "../table.ts";
import { terminalLine } from "../terminal-text.ts";

export async function list(flags: ServerFlags): Promise<void> {
  await show(flags, await personClient(flags).call("GET /companies/:companyId/plugins"), (plugins) =>
    table(
      plugins,
      {
        name: (plugin) => plugin.name,
        waiting: (plugin) => plugin.waitingEvents,
        state: (plugin) => (plugin.lastError ? "failing" : "ok"),
        about: (plugin) => plugin.lastError ?? plugin.description,
      },
      'No plugins. "askthread plugin new" writes one.',
    ),
  );
}

const logLine = ({ createdAt, source, text }: PluginLogLine) =>
  `${styled("dim", `${createdAt} ${source.padEnd(6)}`)} ${terminalLine(text)}`;

export async function logs(name: string, flags: ServerFlags): Promise<void> {
  const log = await personClient(flags).call("GET /companies/:companyId/plugins/:name/logs", { name });
  await show(flags, log, (lines) => lines.map(logLine).join("\n") || "Its log is empty.");
}

export async function remove(name: string, flags: ServerFlags): Promise<void> {
  const reply = await personClient(flags).call("DELETE /companies/:companyId/plugins/:name", { name });
  await show(flags, reply, () => `Removed ${name}.`);
}
