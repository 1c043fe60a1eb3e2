import type { ServiceReply } from "@askthread/shared";
import { agentClient } from "./connection.ts";
import { EXIT } from "./exit-codes.ts";
import type { ServerFlags } from "./flags.ts";
import { readText } from "./input.ts";
import { notify, print, printJson, show } from "./output.ts";
import { table } from "./table.ts";
import { terminalText } from "./terminal-text.ts";

type CallFlags = ServerFlags & {
  method?: string;
  header?: Record<string, string>;
  body?: string;
  bodyFile?: string;
};

export async function listServices(flags: ServerFlags): Promise<void> {
  await show(flags, await agentClient(flags).call("GET /companies/:companyId/services"), (services) =>
    table(
      services,
      {
        slug: (service) => service.slug,
        granted: (service) => (service.granted ? "yes" : "no"),
        "base url": (service) => service.baseUrl,
        name: (service) => service.name,
      },
      "No services. An owner adds them on the board, under Settings.",
    ),
  );
}

/** A pipe gets the service's bytes as they are. A terminal gets only what is safe to show. */
async function printBody({ body, encoding }: ServiceReply): Promise<void> {
  if (!process.stdout.isTTY) process.stdout.write(Buffer.from(body, encoding));
  else if (encoding === "utf8") await print(terminalText(body));
  else notify("The reply is not text. Send it to a file with > FILE.");
}

export async function callService(service: string, path: string, flags: CallFlags): Promise<void> {
  const body = flags.bodyFile ? await readText(flags.bodyFile) : flags.body;
  const hasBody = body !== undefined;
  const reply = await agentClient(flags).services.call(service, {
    method: flags.method ?? (hasBody ? "POST" : "GET"),
    path,
    headers: { ...(hasBody && { "content-type": "application/json" }), ...flags.header },
    body,
  });
  await (flags.json ? printJson(reply) : printBody(reply));
  if (reply.status < 300) return;
  const { location } = reply.headers;
  notify(`${service} answered ${reply.status}${location ? `, pointing to ${location}` : ""}.`);
  process.exitCode = EXIT.rejected;
}
