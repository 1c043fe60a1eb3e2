import {
  type Client,
  type ClientOptions,
  checkEnvironmentUrl,
  createClient,
  fromEnvironment,
} from "@askthread/client";
import { askerLabel } from "./asker-label.ts";
import {
  readDataFile,
  readServerFile,
  requireServerFile,
  resolveDataDir,
  type ServerFile,
} from "./data-dir.ts";
import type { ServerFlags } from "./flags.ts";
import { lightFetch } from "./light-fetch.ts";

type KeyFile = "agent.key" | "owner.key";

export class MissingKey extends Error {}

const WHOSE: Record<KeyFile, string> = { "agent.key": "an agent's key", "owner.key": "your key" };

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

const urlFromEnvironment = () => checkEnvironmentUrl(fromEnvironment().url);

/** Read again for each request, since a restarted server may listen on another port. */
function urlFromDataDir(dataDir: string): () => string {
  const first = requireServerFile(dataDir, "set ASKTHREAD_URL and ASKTHREAD_API_KEY");
  return () => (readServerFile(dataDir) ?? first).url;
}

function isOwnServer(url: string, dataDir: string): boolean {
  const { hostname, origin } = new URL(url);
  const server = readServerFile(dataDir);
  const known = server ? [server.url, server.publicUrl] : [];
  return LOOPBACK_HOSTS.includes(hostname) || known.some((each) => new URL(each).origin === origin);
}

function findKey(dataDir: string, keyFile: KeyFile, url: string | undefined): string {
  const { apiKey } = fromEnvironment();
  if (apiKey) return apiKey;
  // This machine's keys are no business of another server.
  if (url && !isOwnServer(url, dataDir))
    throw new MissingKey(`Set ASKTHREAD_API_KEY to ${WHOSE[keyFile]} for ${url}.`);
  const key = readDataFile(dataDir, keyFile);
  if (key) return key;
  throw new MissingKey(
    `There is no ${keyFile} in ${dataDir}. Set ASKTHREAD_API_KEY, or give the server's --data-dir.`,
  );
}

function connect(flags: ServerFlags, keyFile: KeyFile, options?: ClientOptions): Client {
  const dataDir = resolveDataDir(flags.dataDir);
  const givenUrl = urlFromEnvironment();
  const url = givenUrl ?? urlFromDataDir(dataDir);
  const { companyId } = fromEnvironment();
  const apiKey = options?.apiKey ?? findKey(dataDir, keyFile, givenUrl);
  return createClient({
    url,
    apiKey,
    companyId,
    fetch: lightFetch,
    askerLabel: askerLabel(process.cwd()),
    ...options,
  });
}

/** For what only a person does: reading the inbox, managing agents. ASKTHREAD_API_KEY, else `owner.key`. */
export const personClient = (flags: ServerFlags, options?: ClientOptions): Client =>
  connect(flags, "owner.key", options);

/** ASKTHREAD_API_KEY, else `agent.key`. It never falls back to the owner's key: that takes `--as-owner`. */
export function agentClient(flags: ServerFlags, options?: ClientOptions): Client {
  if (!flags.asOwner) return connect(flags, "agent.key", options);
  if (process.env.ASKTHREAD_API_KEY) {
    throw new Error("ASKTHREAD_API_KEY already says who you are. Unset it, or leave out --as-owner.");
  }
  return personClient(flags, options);
}

/** ASKTHREAD_API_KEY, else the runner's key that this machine's server hands out. That one is in no file. */
export function runnerConnection(flags: ServerFlags): () => Promise<Client> {
  if (fromEnvironment().apiKey) return async () => agentClient(flags);
  const dataDir = resolveDataDir(flags.dataDir);
  const givenUrl = urlFromEnvironment();
  const elsewhere = "set ASKTHREAD_API_KEY to a key from `askthread keys create AGENT --runner`";
  if (givenUrl && !isOwnServer(givenUrl, dataDir)) throw new Error(`For ${givenUrl}, ${elsewhere}.`);
  requireServerFile(dataDir, elsewhere);
  return async () => {
    // Made at each try, since a server that starts meanwhile has a new token.
    const operator = operatorOf(requireServerFile(dataDir));
    const { token } = await operator.call("POST /operator/companies/:companyId/runner-key");
    return agentClient(flags, { apiKey: token });
  };
}

export const operatorOf = ({ url, operatorToken }: ServerFile): Client =>
  createClient({ url, apiKey: operatorToken, companyId: fromEnvironment().companyId });

/** For `/operator` routes, which only whoever can read the data directory may call. */
export function operatorClient(flags: ServerFlags): Client {
  const dataDir = resolveDataDir(flags.dataDir);
  const server = requireServerFile(dataDir);
  const meantUrl = urlFromEnvironment();
  const origins = [server.url, server.publicUrl].map((url) => new URL(url).origin);
  if (meantUrl && !origins.includes(new URL(meantUrl).origin)) {
    throw new Error(
      `ASKTHREAD_URL is not the server of ${dataDir}. Unset it, or run this on the machine of that server.`,
    );
  }
  return operatorOf(server);
}
