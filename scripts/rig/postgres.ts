import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { freePort } from "./ports.ts";

const DEBIAN_HOME = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** The folder that holds `pg_ctl` and `initdb`. Debian keeps it off the PATH. */
export function findPostgresPrograms(): string | undefined {
  const debian = existsSync(DEBIAN_HOME)
    ? readdirSync(DEBIAN_HOME).map((major) => path.join(DEBIAN_HOME, major, "bin"))
    : [];
  return [...debian, ...(process.env.PATH ?? "").split(path.delimiter)].find((folder) =>
    existsSync(path.join(folder, "pg_ctl")),
  );
}

/** A PostgreSQL of the run's own, with default settings, which may be crashed on purpose. */
export async function startPostgres() {
  const programs = findPostgresPrograms();
  if (!programs)
    throw new Error("PostgreSQL's pg_ctl is not on the PATH. Install it, or run with --database embedded.");
  const home = mkdtempSync(path.join(tmpdir(), "askthread-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(home, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execa(path.join(programs, program), ["-D", "data", ...args], { cwd: home, stdio: "ignore", ...user });

  const port = await freePort();
  const start = () =>
    run("pg_ctl", "start", "-w", "-t", "300", "-l", "log", "-o", `-p ${port} -k '' -h 127.0.0.1`);
  const crash = () => run("pg_ctl", "stop", "-m", "immediate");
  await run("initdb", "-A", "trust", "-U", "askthread", "-E", "UTF8", "--no-sync");
  await start();
  return {
    url: `postgres://askthread@127.0.0.1:${port}/postgres`,
    crashAndRecover: () => crash().then(start),
    remove: () => crash().finally(() => rmSync(home, { recursive: true })),
  };
}
