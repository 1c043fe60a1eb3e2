import { readServerFile, requireServerFile, resolveDataDir } from "../data-dir.ts";
import { notify } from "../output.ts";
import { asOperator, runningServer } from "./operator.ts";
import { drawnLink } from "./sign-in-link.ts";

type Flags = { dataDir?: string; person?: string; qr?: boolean; key?: boolean };

async function printKey(dataDir: string, { person }: Flags): Promise<void> {
  const { token } = await asOperator(dataDir, {
    throughServer: (operator) => operator.call("POST /operator/keys", { body: { person } }),
    directly: async (services) => (await import("@askthread/server")).newKeyFor(services, person),
  });
  console.log(token);
  if (!readServerFile(dataDir)?.trustsDataDir)
    notify("Like owner.key, it reads and administers. For a key that answers, use Settings, Account.");
}

async function printLink(dataDir: string, { person, qr = process.stdout.isTTY }: Flags): Promise<void> {
  if (!requireServerFile(dataDir).trustsDataDir && !(await runningServer(dataDir))) {
    throw new Error(
      `The server of ${dataDir} is not running, and only it prints sign-in links. Start it, then run this again.`,
    );
  }
  const reply = await asOperator(dataDir, {
    throughServer: (operator) => operator.call("POST /operator/sign-in-links", { body: { person, qr } }),
    directly: async (services) => (await import("@askthread/server")).signInLinkFor(services, person),
  });
  if ("printed" in reply) {
    console.log(
      "The server has printed a sign-in link. Find it in the terminal or the log of `askthread serve`.",
    );
    return;
  }
  console.log(reply.url);
  if (qr) console.log(drawnLink(reply.url));
}

export const login = (flags: Flags): Promise<void> =>
  (flags.key ? printKey : printLink)(resolveDataDir(flags.dataDir), flags);
