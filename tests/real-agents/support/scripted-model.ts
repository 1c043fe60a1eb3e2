// A model that the test plays, one turn at a time.
import { once } from "node:events";
import http from "node:http";
import { text as readText } from "node:stream/consumers";

const PATIENCE_MS = 120_000;

export type Tool = string | { name: string; namespace?: string };
/** A call's `input` is an object, or the text of a free-form tool. */
export type Reply = { text: string } | { tool: Tool; input: unknown; id: string };

/** What a request for the conversation's next step says. */
export type Heard = {
  /** The names of the tools on offer. */
  tools: string[];
  /** The text of each message of the user, oldest first. */
  prompts: string[];
  /** The text of the newest tool result. */
  result: string | undefined;
};

/** One maker's wire format. */
export type Dialect = {
  /** Undefined for a side call, such as for a title, which is answered without the test. */
  hear(body, url: string): Heard | undefined;
  write(reply: Reply, body, url: string): { type: string; text: string };
};

export type Turn = Heard & {
  /** The whole request. */
  body;
  /** Calls a tool. Resolves with the next turn, whose `result` is what the tool returned. */
  call(tool: Tool, input: unknown): Promise<Turn>;
  /** Ends the agent's turn with words. */
  say(text: string): void;
};

export const eventStream = (events: { type: string }[]) => ({
  type: "text/event-stream",
  text: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
});

/** `explain` says what the agent has printed, for when no request comes. */
export async function startScriptedModel(dialect: Dialect, socket: string, explain: () => string) {
  const turns: Turn[] = [];
  let taken = 0;
  let calls = 0;

  /** The next request that the test hasn't seen. */
  async function next(): Promise<Turn> {
    const at = taken++;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!turns[at]) {
      await once(server, "turn", { signal }).catch(() => {
        throw new Error(`The agent never asked the model.\n${explain()}`);
      });
    }
    return turns[at];
  }

  const server = http.createServer(async (request, response) => {
    const sent = await readText(request).catch(() => "");
    if (!sent.startsWith("{")) return void response.writeHead(404).end();
    const body = JSON.parse(sent);
    function answer(reply: Reply) {
      const { type, text } = dialect.write(reply, body, request.url);
      response.writeHead(200, { "content-type": type }).end(text);
    }
    const heard = dialect.hear(body, request.url);
    if (!heard) return answer({ text: "OK" });
    turns.push({
      ...heard,
      body,
      say: (text) => answer({ text }),
      call(tool, input) {
        answer({ tool, input, id: `call_${++calls}` });
        const turn = next();
        // A test may end without looking at it.
        turn.catch(() => {});
        return turn;
      },
    });
    server.emit("turn");
  });
  await once(server.listen(socket), "listening");

  return {
    next,
    /** Every request so far, side calls apart. */
    turns,
    close() {
      server.close().closeAllConnections();
    },
  };
}
