import { type Command, InvalidArgumentError, Option } from "commander";
import { agentCommand, examples, repeatable, type ServerFlags } from "../flags.ts";
import type { CallFlags } from "../services.ts";

function headers(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^:]+):(.*)$/.exec(text) ?? [];
  if (!name || value === undefined)
    throw new InvalidArgumentError('Give NAME: VALUE, such as "Accept: text/csv".');
  // As in HTTP, a header that comes twice is a list.
  const key = name.trim().toLowerCase();
  return {
    ...earlier,
    [key]: Object.hasOwn(earlier, key) ? `${earlier[key]}, ${value.trim()}` : value.trim(),
  };
}

export function registerServices(program: Command): void {
  agentCommand(program, "services")
    .description("list the outside services, and which of them you may call")
    .addHelpText("after", examples("askthread services --json"))
    .action(async (flags: ServerFlags) => {
      const { listServices } = await import("../services.ts");
      await listServices(flags);
    });

  agentCommand(program, "call <service> <path>")
    .summary("call a service that a person has granted you")
    .description("Call a granted service, and print its reply. The server adds the credential.")
    .option("-X, --method <method>", "default: GET; with a body, POST")
    .option("-H, --header <header>", 'such as "Accept: text/csv"; may be repeated', repeatable(headers))
    .option("--body <text>", "sent as JSON, unless a Content-Type header says otherwise")
    .addOption(new Option("--body-file <file>", "the same from a file; - reads stdin").conflicts("body"))
    .addHelpText(
      "after",
      "\nExit codes:\n  0  the service answered 2xx\n  1  it answered anything else\n  3  an error",
    )
    .addHelpText(
      "after",
      examples(
        'askthread call helpdesk "/tickets?status=open"',
        `askthread call helpdesk /tickets/7 -X PATCH --body '{"status":"solved"}'`,
      ),
    )
    .action(async (service: string, path: string, flags: CallFlags) => {
      const { callService } = await import("../services.ts");
      await callService(service, path, flags);
    });
}
