import type { Command } from "../command.ts";

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("run the server and the board")
    .dataDirOption()
    .option("--port <number>", "the port to listen on (default: 3100)")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--public-url <url>", "where people reach the board, for the links that the server hands out")
    .examples(
      "askthread serve",
      "askthread serve --host 0.0.0.0 --public-url http://192.168.1.20:3100",
      "DATABASE_URL=postgres://askthread@localhost/askthread askthread serve",
    )
    .action(async (flags) => (await import("../server/serve.ts")).serve(flags));
}
