import { once } from "node:events";
import net from "node:net";
import { pipeline } from "node:stream";

const address = (place) => (typeof place === "number" ? { host: "127.0.0.1", port: place } : { path: place });

/** Passes each connection at `from` on to `to`. Each is a loopback port or a socket file. */
export async function join(from, to) {
  const server = net.createServer((client) => pipeline(client, net.connect(address(to)), client, () => {}));
  await once(server.listen(address(from)), "listening");
  return server;
}
