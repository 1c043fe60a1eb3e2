import type { Command } from "../command.ts";

export function registerBackup(program: Command): void {
  program
    .command("backup <file>")
    .description("write the database and its keys to one file, whether or not the server runs")
    .dataDirOption()
    .option("--overwrite", "replace the file if it exists, once the new one is whole")
    .examples('askthread backup "askthread-$(date +%F).backup"')
    .action(async (file, flags) => (await import("../server/backup.ts")).backup(file, flags));

  program
    .command("restore <file>")
    .description("load a backup into the embedded database, or an empty one at DATABASE_URL")
    .dataDirOption()
    .option("--replace", "move the data directory's database and keys aside first; nothing is deleted")
    .examples(
      "askthread restore monday.backup --replace",
      "DATABASE_URL=postgres://askthread@localhost/askthread askthread restore monday.backup",
    )
    .action(async (file, flags) => (await import("../server/backup.ts")).restore(file, flags));
}
