import { InvalidArgumentError, Option } from "commander";
import { agentCommand, type Command } from "../command.ts";
import { repeatable } from "../flags.ts";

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
    .examples("askthread services --json")
    .action(async (flags) => (await import("../services.ts")).listServices(flags));

  agentCommand(program, "call <service> <path>")
    .summary("call a service that a person has granted you")
    .description("Call a granted service, and print its reply. The server adds the credential.")
    .option("-X, --method <method>", "default: GET; with a body, POST")
    .option("-H, --header <header>", 'such as "Accept: text/csv"; may be repeated', repeatable(headers))
    .option("--body <text>", "sent as JSON, unless a Content-Type header says otherwise")
    .addOption(new Option("--body-file <file>", "the same from a file; - reads stdin").conflicts("body"))
    .epilogue("Exit codes:\n  0  the service answered 2xx\n  1  it answered anything else\n  3  an error")
    .examples(
      'askthread call helpdesk "/tickets?status=open"',
      `askthread call helpdesk /tickets/7 -X PATCH --body '{"status":"solved"}'`,
    )
    .action(async (service, path, flags) =>
      (await import("../services.ts")).callService(service, path, flags),
    );
}
