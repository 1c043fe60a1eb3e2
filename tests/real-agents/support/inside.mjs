// The sandbox's first process. It starts commands and joins ports to socket files, as the test tells it.
import { spawn } from "node:child_process";
import { join } from "./join.mjs";

const children = new Map();

const orders = {
  start(id, { command, args, cwd, env }) {
    const child = spawn(command, args, { cwd, env });
    children.set(id, child);
    child.stdin.on("error", () => {});
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => process.send({ id, stream, text }));
    }
    child.on("error", (error) => process.send({ id, stream: "stderr", text: error.message }));
    child.on("close", (exitCode, signal) => process.send({ id, done: { exitCode, signal } }));
  },
  write: (id, { text }) => children.get(id).stdin.write(text),
  endInput: (id) => children.get(id).stdin.end(),
  kill: (id, { signal }) => children.get(id).kill(signal),
  async join(id, { from, to }) {
    process.send({ id, done: (await join(from, to)).address() });
  },
};

process.on("message", ({ order, id, ...details }) => orders[order](id, details));
process.on("disconnect", () => process.exit());
