import type { Command } from "../command.ts";

export function registerLogin(program: Command): void {
  program
    .command("login")
    .description("have the server print a new sign-in link; run it on the server's machine")
    .dataDirOption()
    .option("--person <who>", "a person's name, e-mail address or id (default: the first owner)")
    .option("--key", "print a new key like owner.key, in place of a link")
    .option("--qr", "also draw the link as a QR code (default: on a terminal)")
    .option("--no-qr", "print only the link")
    .examples("askthread login", "askthread login --person ops@example.com", "askthread login --key")
    .action(async (flags) => (await import("../server/login.ts")).login(flags));
}
