import { readFileSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";

/** What a running server writes to `server.json`. The file outlives the server. */
export type ServerFile = {
  url: string;
  publicUrl: string;
  operatorToken: string;
  pid: number;
  /** The names of the variables that told it where its data and its key are. */
  startedWith?: string[];
  /** Only so that commands can say what to expect. The server goes by its own setting. */
  trustsDataDir?: boolean;
};

export const resolveDataDir = (flag?: string): string =>
  path.resolve(flag || process.env.ASKTHREAD_DATA_DIR || envPaths("askthread", { suffix: "" }).data);

/** The text of a file in the data directory, or undefined if no server has written it yet. */
export function readDataFile(dataDir: string, name: "server.json" | "agent.key" | "owner.key") {
  try {
    return readFileSync(path.join(dataDir, name), "utf8").trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

export function readServerFile(dataDir: string): ServerFile | undefined {
  const text = readDataFile(dataDir, "server.json");
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    // The parser's own message may quote the operator token.
    throw new Error(
      `${path.join(dataDir, "server.json")} is damaged. Restart the server, which writes it anew.`,
    );
  }
}

/** Those that the last server had and this shell lacks. Without them it would open other data. */
export const missingVariables = (last: ServerFile | undefined): string[] =>
  last?.startedWith?.filter((name) => !process.env[name]) ?? [];

export function requireServerFile(dataDir: string, otherwise = "give its --data-dir"): ServerFile {
  const server = readServerFile(dataDir);
  if (server) return server;
  throw new Error(`No server has run in ${dataDir}. Start one with \`askthread serve\`, or ${otherwise}.`);
}
