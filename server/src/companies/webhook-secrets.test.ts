import fs from "node:fs";
import path from "node:path";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "../platform/backup/restore.ts";
import { DAY, MINUTE } from "../platform/clock.ts";
import { packageFile } from "../platform/package-files.ts";
import { CHANNELS } from "../platform/signals.ts";
import { emptyPlace } from "../testing/backups.ts";
import { callerAt, startReceiver, startTestServer } from "../testing/index.ts";
import { configOf, query, readEverything } from "../testing/stored.ts";

const WRONG_KEY = "00".repeat(32);

test("the secrets of 0.1.0 are sealed by the first server that has the right key, and keep their values", async () => {
  const database = await emptyPlace();
  await restoreBackup(packageFile("tests", "data-sets", "0.1.0", "data.backup"), configOf(database));
  const stored = await query(database, "select id, webhook_secret as secret from agents");
  expect(stored).toContainEqual({ id: expect.any(String), secret: expect.stringMatching(/^whsec_/) });

  const keyFile = path.join(database.dataDir, "secret.key");
  const rightKey = fs.readFileSync(keyFile);
  fs.writeFileSync(keyFile, WRONG_KEY);
  const server = await startTestServer({ database, env: { ASKTHREAD_LOG_LEVEL: "silent" } });
  await server.restart(() => fs.writeFileSync(keyFile, rightKey));
  try {
    const owner = callerAt(
      server.url,
      fs.readFileSync(path.join(database.dataDir, "owner.key"), "utf8").trim(),
    );
    for (const { id, secret } of stored)
      expect(await owner.get(`/agents/${id}/webhook-secret`)).toEqual({ secret });
  } finally {
    await server.stop();
  }
  expect(JSON.stringify(await readEverything(database))).not.toContain("whsec_");
});

test("a server with the wrong key says so, sends nothing and gives no wake up", async () => {
  const server = await startTestServer({ env: { ASKTHREAD_LOG_LEVEL: "silent" } });
  onTestFinished(server.stop);
  const { owner, agent, ask } = await server.newCompany();
  const receiver = await startReceiver();
  await owner.patch(`/agents/${agent.id}`, { adapterType: "http", adapterConfig: { url: receiver.url } });
  const { secret } = await owner.post(`/agents/${agent.id}/webhook-secret`);
  const { rows } = await server.services.db.$client.query("select * from agents");
  expect(JSON.stringify(rows)).not.toContain(secret.slice("whsec_".length));

  const keyFile = path.join(server.database.dataDir, "secret.key");
  const rightKey = fs.readFileSync(keyFile);
  await server.restart(() => fs.writeFileSync(keyFile, WRONG_KEY));
  const card = await ask();
  await owner.post(`${card.path}/accept`);
  const receipt = async () => (await owner.get(card.path)).deliveries[0];
  const waiting = {
    state: "waiting",
    attempts: 0,
    lastError: expect.stringContaining("ASKTHREAD_SECRET_KEY"),
  };
  await expect.poll(receipt).toMatchObject(waiting);
  for (let days = 0; days < 6; days++) {
    await server.services.outbox.drained();
    server.skipTime(DAY);
    server.services.signals.publish([[CHANNELS.outbox]]);
  }
  await server.services.outbox.drained();
  expect([await receipt(), receiver.posts]).toMatchObject([waiting, []]);
  expect((await server.operator.get("/operator/diagnosis")).findings).toContainEqual(
    expect.objectContaining({
      status: "problem",
      found: expect.stringMatching(/doesn't open 2 of 2 .* in agents/),
    }),
  );

  await server.restart(() => {
    fs.writeFileSync(keyFile, rightKey);
    server.skipTime(MINUTE);
  });
  await expect.poll(receipt).toMatchObject({ state: "acknowledged", attempts: 1 });
  const [{ text, headers }] = receiver.posts;
  expect(new Webhook(secret).verify(text, headers)).toMatchObject({ interaction: { id: card.id } });
});
