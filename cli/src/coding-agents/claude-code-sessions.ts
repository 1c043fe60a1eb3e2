// Each running Claude Code keeps a file that names its current conversation.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export type Session = {
  pid: number;
  sessionId: string;
  cwd?: string;
  messagingSocketPath?: string;
  status?: string;
  statusUpdatedAt?: number;
  waitingFor?: string;
};

const REREAD_AFTER_MS = 50;

async function runningSession(file: string): Promise<Session[]> {
  const read = async (): Promise<Session> => JSON.parse(await readFile(file, "utf8"));
  try {
    // It is written again at each change of status, and may be caught halfway.
    const session = await read().catch(() => sleep(REREAD_AFTER_MS).then(read));
    // This throws for a process that has gone, and left its file behind.
    process.kill(session.pid, 0);
    return typeof session.sessionId === "string" ? [session] : [];
  } catch {
    return [];
  }
}

export async function runningSessions(claudeFolder: string): Promise<Session[]> {
  const folder = path.join(claudeFolder, "sessions");
  const names = (await readdir(folder).catch(() => [])).filter((name) => /^\d+\.json$/.test(name));
  return (await Promise.all(names.map((name) => runningSession(path.join(folder, name))))).flat();
}
