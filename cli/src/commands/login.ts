import type { Command } from "commander";
import { DATA_DIR_OPTION } from "../data-dir.ts";

export function registerLogin(program: Command): void {
  program
    .command("login")
    .description("have the server print a new sign-in link; run it on the server's machine")
    .option(...DATA_DIR_OPTION)
    .option("--person <who>", "a person's name, e-mail address or id (default: the first owner)")
    .option("--key", "print a new key like owner.key, in place of a link")
    .option("--qr", "also draw the link as a QR code (default: on a terminal)")
    .option("--no-qr", "print only the link")
    .addHelpText(
      "after",
      `
Examples:
  askthread login
  askthread login --person ops@example.com
  askthread login --key`,
    )
    .action(async (flags) => (await import("../server/login.ts")).login(flags));
}
