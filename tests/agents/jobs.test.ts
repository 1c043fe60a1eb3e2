// One yes releases one job, and a person can ask back: from scripts and from the client.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../packages/client/src/index.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { cardPath, commandAs, nextCard, pendingCards, wakesOf } from "./support.ts";

const server = useTestServer();

async function setUp() {
  const company = await server.newCompany();
  const run = commandAs(server, company.agent);

  /** Starts the command. `said(text)` resolves once it has written that to stderr. */
  function start(...args) {
    const command = run(...args);
    onTestFinished(() => void command.kill("SIGKILL"));
    let stderr = "";
    command.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    return { command, said: (text) => expect.poll(() => stderr).toContain(text) };
  }
  const askBack = (card, body) =>
    company.owner.post(`/issues/${card.issueId}/comments`, { body, interactionId: card.id });
  return {
    company,
    ...company,
    run,
    start,
    askBack,
    client: createClient({ url: server.url, apiKey: company.agent.key }),
  };
}

/** The server behind a bad network. `fateOf(path)` may say "request lost", "reply lost" or "reply held". */
async function through(fateOf) {
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const fate = fateOf(url);
    if (fate === "request lost") return void outgoing.destroy();
    const onward = request(server.url + url, { method, headers }, (reply) => {
      if (fate === "reply lost") outgoing.destroy();
      else if (fate !== "reply held") reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
    incoming.pipe(onward);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return { env: { ASKTHREAD_URL: `http://127.0.0.1:${proxy.address().port}` } };
}

describe("an ask that is stopped", () => {
  test("withdraws a card whose id it never heard, through an outage", async () => {
    const { company, start, owner } = await setUp();
    let fateOf = () => "reply lost";
    const { command, said } = start("ask", "Deploy?", "--wait", await through((path) => fateOf(path)));
    await said("Still waiting.");
    const card = await nextCard(company);
    command.kill("SIGTERM");
    // The reply to a try that was already under way would tell it the id.
    let asks = 0;
    let leaves = 0;
    fateOf = (path) =>
      path.endsWith("/leave") ? ++leaves <= 4 && "request lost" : ++asks === 1 && "reply lost";

    expect(await command).toMatchObject({ exitCode: 143, stderr: expect.stringMatching(/Withdrawn\.$/) });
    expect((await owner.get(card.path)).result.outcome).toBe("withdrawn");
    expect(await pendingCards(company)).toEqual([]);
  });

  test("ends though the server hangs, and not with 0 though it has a yes", async () => {
    const { company, start, owner } = await setUp();
    const acknowledgement = vi.fn(() => "reply held");
    const network = await through((path) => path.endsWith("/ack") && acknowledgement());
    const { command } = start("ask", "Deploy?", "--wait", network);
    await owner.post(`${(await nextCard(company)).path}/accept`);
    await expect.poll(() => acknowledgement).toHaveBeenCalled();
    command.kill("SIGINT");

    expect(await command).toMatchObject({ exitCode: 130, stderr: expect.stringContaining("doesn't reply") });
    expect(acknowledgement).toHaveBeenCalledOnce();
  });
});

describe("ask", () => {
  test.each([
    ["SIGTERM", 143, []],
    ["SIGHUP", 129, ["--decision-key", "deploy"]],
  ])("%s withdraws the card, and a rerun asks again", async (signal, exitCode, flags) => {
    const { company, start, run, owner } = await setUp();
    const { command } = start("ask", "Deploy?", "--wait", ...flags);
    const card = await nextCard(company);
    command.kill(signal);
    expect(await command).toMatchObject({ exitCode, stdout: "", stderr: `${card.url}\nWithdrawn.` });
    expect((await owner.get(card.path)).result.outcome).toBe("withdrawn");
    expect((await owner.get(`/issues/${card.issueId}`)).status).toBe("done");
    expect(JSON.parse((await run("ask", "Deploy?", ...flags)).stdout).status).toBe("pending");
  });

  test("of workers that share a decision, one may be stopped, and with --once only one acts", async () => {
    const { company, start, run, owner, agent } = await setUp();
    const line = ["ask", "Pay?", "--decision-key", "refund-7", "--once"];
    const [stopped, ...workers] = [start(...line), start(...line), start(...line)];
    const card = await nextCard(company);
    for (const { said } of [stopped, ...workers]) await said(card.url);
    stopped.command.kill("SIGINT");
    expect((await stopped.command).stderr).toContain("Another job waits for this card");

    await owner.post(`${card.path}/accept`);
    const ended = await Promise.all(workers.map(({ command }) => command));
    expect(ended.map(({ exitCode }) => exitCode).sort()).toEqual([0, 5]);
    expect(await run(...line)).toMatchObject({
      exitCode: 5,
      stdout: "",
      stderr: expect.stringContaining("Another job used this answer"),
    });
    expect(await wakesOf(agent)).toEqual([]);
  });

  test("--wait prints a question, goes on waiting, and keeps its answer from a listener", async () => {
    const { company, start, run, owner, agent, askBack } = await setUp();
    const listener = start("listen", "--exec", "cat");
    const { command, said } = start("ask", "Migrate?", "--wait");
    const card = await nextCard(company);
    await listener.said("Listening");
    await askBack(card, "Is there a backup?\n\u001b[2JOf today?");
    await said(`To reply: askthread cards reply ${card.id}`);
    await run("cards", "reply", card.id, "From 02:00");
    await owner.post(`${card.path}/accept`);

    const { exitCode, stdout, stderr } = await command;
    expect(exitCode).toBe(0);
    expect(stderr.match(/^> .*/gm)).toEqual(["> Is there a backup?", "> ‹U+001B›[2JOf today?"]);
    expect(stderr).not.toContain("\u001b");
    expect(JSON.parse(stdout).exchange).toMatchObject([{ authorType: "user" }, { body: "From 02:00" }]);
    expect(await wakesOf(agent)).toEqual([]);
    listener.command.kill("SIGINT");
    expect((await listener.command).stdout).toBe("");
  });

  test("--wait rides out a server that is down at the first ask", async () => {
    const { company, start, owner } = await setUp();
    let asking;
    await server.restart(async () => {
      const stopped = start("ask", "Never asked?", "--wait");
      await stopped.said("Still waiting.");
      stopped.command.kill("SIGINT");
      expect((await stopped.command).stderr).not.toContain("may still be open");
      asking = [[], ["--to", "Owner"]].map((flags) => start("ask", "Deploy?", "--timeout", "2m", ...flags));
      for (const { said } of asking) await said("Still waiting.");
    });
    await expect.poll(() => pendingCards(company)).toHaveLength(2);
    for (const card of await pendingCards(company)) await owner.post(`${cardPath(card)}/accept`);
    for (const { command } of asking) expect((await command).exitCode).toBe(0);
  });
});

describe("the client", () => {
  afterEach(() => vi.unstubAllEnvs());

  test("finds its server and key in the environment, and sends that key to no other server", async () => {
    const { agent } = await setUp();
    vi.stubEnv("ASKTHREAD_URL", ` ${server.url}/ `);
    vi.stubEnv("ASKTHREAD_API_KEY", `${agent.key}\n`);
    expect((await createClient().agents.me()).id).toBe(agent.id);
    expect((await createClient({ url: server.url }).agents.me()).id).toBe(agent.id);

    vi.stubEnv("ASKTHREAD_URL", "https://elsewhere.example.com");
    await expect(createClient({ url: server.url }).agents.me()).rejects.toMatchObject({ status: 401 });
    vi.stubEnv("ASKTHREAD_URL", "localhost:3100");
    expect(() => createClient()).toThrow("Set it to a full URL");
  });

  test("replies to each question once, and a slow handler keeps its wake from a listener", async () => {
    const { company, client, owner, agent, askBack } = await setUp();
    const questions = [];
    const claim = () => agent.post("/agents/me/wakes/claim", { wait: 1 });
    let listening;
    const asking = client.ask.confirmation(
      { prompt: "Migrate?" },
      {
        onQuestion: ({ body }) => `Reply ${questions.push(body)}`,
        async onResult() {
          await sleep(2000);
          server.skipTime(10_000);
          listening = claim();
        },
      },
    );
    const card = await nextCard(company);
    const exchange = async () => (await owner.get(card.path)).exchange.map(({ body }) => body);
    await askBack(card, "Backup?");
    await expect.poll(exchange).toEqual(["Backup?", "Reply 1"]);
    await askBack(card, "Tested?");
    await expect.poll(exchange).toEqual(["Backup?", "Reply 1", "Tested?", "Reply 2"]);
    await owner.post(`${card.path}/accept`);

    expect((await asking).status).toBe("accepted");
    expect(await listening).toEqual([]);
    expect(questions).toEqual(["Backup?", "Tested?"]);
    expect(await wakesOf(agent)).toEqual([]);
  });

  test("a reply isn't lost because another run has replied in other words", async () => {
    const { company, client, owner, agent, askBack } = await setUp();
    const asking = client.ask.confirmation(
      { prompt: "Migrate?" },
      {
        async onQuestion(question, { id, issueId }) {
          await agent.post(`/issues/${issueId}/comments`, {
            body: "Theirs",
            interactionId: id,
            idempotencyKey: question.id,
          });
          return "Mine";
        },
      },
    );
    const card = await nextCard(company);
    await askBack(card, "Backup?");
    const exchange = async () => (await owner.get(card.path)).exchange.map(({ body }) => body);
    await expect.poll(exchange).toEqual(["Backup?", "Theirs", "Mine"]);
    await owner.post(`${card.path}/accept`);
    expect((await asking).status).toBe("accepted");
  });

  test("with once, the job that holds the key may come back to its yes, and no other", async () => {
    const { company, client, owner } = await setUp();
    const ask = (once) => client.ask.confirmation({ prompt: "Pay?" }, { decisionKey: "refund-7", once });
    const asking = ask("run 1");
    const card = await nextCard(company);
    await owner.post(`${card.path}/accept`);
    expect((await asking).usedAt).not.toBeNull();
    await expect(ask(true)).rejects.toMatchObject({ code: "interaction_already_used", status: 409 });
    await expect(ask("")).rejects.toThrow("`once` is empty");
    expect((await client.askAndWait(card.id, { once: "run 1" })).status).toBe("accepted");
  });

  test("names a misspelt option", async () => {
    const { client } = await setUp();
    await expect(client.ask.confirmation({ prompt: "Go?" }, { decisonKey: "k" })).rejects.toThrow(
      "decisonKey",
    );
  });
});
