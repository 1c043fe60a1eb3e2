import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Duplex } from "node:stream";
import { promisify } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import manifest from "../../../../package.json" with { type: "json" };
import { packageFile } from "../package-files.ts";
import { flush, writePrivateFile } from "../whole-file.ts";
import { lockFolder } from "./folder-lock.ts";

type EmscriptenFs = {
  stream_ops: { fsync?(stream: { nfd: number }): void };
  tryFSOperation(operation: () => void): void;
};

/** PGlite's file system has no fsync, so a commit would only reach the operating system's cache. */
class DurableFs extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>) {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as { NODEFS: EmscriptenFs };
      NODEFS.stream_ops.fsync = (stream) => NODEFS.tryFSOperation(() => fs.fsyncSync(stream.nfd));
    });
    return { emscriptenOpts };
  }
}

const START_PARAMS = [
  // -F turns fsync off, and PGlite's fdatasync does nothing.
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "wal_sync_method=fsync", "-c", "shared_buffers=16MB"],
];

/** The major version of the PostgreSQL inside PGlite. Another major's files can't be opened. */
export const EMBEDDED_MAJOR = 19;

/** PGlite would only say that it "failed to initialize", or would make a new database among the files. */
function refuseOtherMajor(folder: string): void {
  const file = path.join(folder, "PG_VERSION");
  if (!fs.existsSync(file)) {
    throw new Error(
      `${folder} is not a whole database: it has no PG_VERSION. Bring back a backup with \`askthread restore FILE --replace\`, or move the folder away to start empty.`,
    );
  }
  const major = Number.parseInt(fs.readFileSync(file, "utf8"), 10);
  if (major === EMBEDDED_MAJOR) return;
  const fix =
    major > EMBEDDED_MAJOR
      ? "Upgrade Askthread."
      : "Run `askthread backup FILE` with the Askthread that wrote it, then `askthread restore FILE --replace` with this one.";
  throw new Error(
    `${folder} is a PostgreSQL ${major} database and this Askthread embeds ${EMBEDDED_MAJOR}, so it leaves it alone. ${fix}`,
  );
}

const CREATE_SCRIPT = `
  const { PGlite } = await import("@electric-sql/pglite");
  await (await PGlite.create(process.argv[1])).close();
`;

/** In a child process, since creating a database takes 600 MB that its process never gives back. */
export async function createEmbeddedDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  // Optimising WebAssembly that runs once takes longer than running it.
  const args = ["--liftoff-only", "--input-type=module", "--eval", CREATE_SCRIPT, draft];
  await promisify(execFile)(process.execPath, args, { cwd: packageFile() });
  for (const entry of [...fs.readdirSync(draft, { recursive: true, encoding: "utf8" }), "."]) {
    flush(path.join(draft, entry));
  }
  fs.renameSync(draft, folder);
  flush(path.dirname(folder));
}

const TERMINATE_MESSAGE = "X".charCodeAt(0);

/** Stands in for a socket, so that one driver, with its prepared statements, serves both databases. */
class EmbeddedSocket extends Duplex {
  readonly #pglite: PGlite;

  constructor(pglite: PGlite) {
    super({ allowHalfOpen: false });
    this.#pglite = pglite;
  }

  connect() {
    setImmediate(() => this.emit("connect"));
  }

  setNoDelay() {}
  ref() {}
  unref() {}

  override _read() {}

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void) {
    const message = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (message[0] === TERMINATE_MESSAGE) {
      this.push(null);
      return done();
    }
    // A query blocks the event loop, so give timers and other requests a turn before each.
    setImmediate(() => {
      // Copies, since PGlite writes each part of its reply into the same memory.
      const parts: Buffer[] = [];
      const onRawData = (bytes: Uint8Array) => void parts.push(Buffer.from(bytes));
      // Not `execProtocolRaw`, which also parses every reply and keeps it for as long as the process lives.
      this.#pglite.execProtocolRawStream(message, { syncToFs: false, onRawData }).then(() => {
        this.push(Buffer.concat(parts));
        done();
      }, done);
    });
  }
}

export async function openEmbedded(folder: string) {
  const unlock = lockFolder(folder);
  try {
    if (!fs.existsSync(folder)) await createEmbeddedDatabase(folder);
    refuseOtherMajor(folder);
    const pglite = await PGlite.create({ fs: new DurableFs(folder), startParams: START_PARAMS });
    return {
      openSocket: () => new EmbeddedSocket(pglite),
      close: () => pglite.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Returns the way to connect. Making an empty database takes three times as long as loading one, so it is kept. */
export async function openInMemory(): Promise<() => Duplex> {
  const version = manifest.dependencies["@electric-sql/pglite"];
  const kept = packageFile("node_modules", ".cache", `empty-pglite-${version}.tgz`);
  const empty = await fs.promises.readFile(kept).catch(() => undefined);
  const pglite = await PGlite.create({ loadDataDir: empty && new Blob([empty]) });
  if (!empty) {
    try {
      fs.mkdirSync(path.dirname(kept), { recursive: true });
      writePrivateFile(kept, Buffer.from(await (await pglite.dumpDataDir("gzip")).arrayBuffer()));
    } catch {
      // An install that can't be written to makes the database each time.
    }
  }
  return () => new EmbeddedSocket(pglite);
}
