import type { Command } from "../command.ts";

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check the server, its database and its files, and say how to mend what is wrong")
    .dataDirOption()
    .jsonOption()
    .epilogue("It changes nothing. The exit code is 3 if it finds a problem, and 0 for mere warnings.")
    .examples("askthread doctor", "askthread doctor --json")
    .action(async (flags) => (await import("../server/doctor.ts")).doctor(flags));
}
