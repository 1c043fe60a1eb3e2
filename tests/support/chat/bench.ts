import { afterAll, beforeAll } from "vitest";
import { startTestServer } from "../../../server/src/testing/index.ts";
import { programs } from "../programs.ts";
import { until } from "./front.ts";
import { startMailpit } from "./mailpit.ts";
import { startSlack } from "./slack.ts";
import { startTelegram } from "./telegram.ts";
import { startDiscord, startTeams } from "./webhooks.ts";

export const SERVICES = [
  "slack",
  "telegram",
  ...(programs.mailpit.found ? ["email"] : []),
  "discord",
  "teams",
];

/** A stand-in for every service, and the settings that point a server at them and at no real one. */
export async function startStandIns() {
  const all = await Promise.all([startSlack(), startTelegram(), startDiscord(), startTeams()]);
  if (programs.mailpit.found) all.push(await startMailpit());
  const services = Object.fromEntries(all.map((each) => [each.service, each]));
  const env = {
    ASKTHREAD_SLACK_API_URL: services.slack.apiUrl,
    ASKTHREAD_TELEGRAM_API_URL: services.telegram.apiUrl,
  };
  return { services, env, close: () => Promise.all(all.map((each) => each.close())) };
}

/** A company with one channel. `me` is its owner in the chat, linked, where the service has accounts. */
async function connect(server, service, settings = {}, given = undefined) {
  const company = given ?? (await server.newCompany());
  const { owner } = company;
  const body = {
    name: "Cards",
    service: service.service,
    credentials: service.credentials,
    room: service.room,
  };
  const channel = await owner.post(`${company.path}/channels`, { ...body, ...settings });
  const path = `${company.path}/channels/${channel.id}`;

  async function link(person, account: string) {
    const inChat = service.person(account);
    await inChat.command((await person.post(`${path}/link`)).command);
    return inChat;
  }
  const deliveriesOf = (card) => owner.get(`${company.path}/channel-deliveries?interactionId=${card.id}`);
  const messagesOf = async (card) => (await service.messages()).filter(({ live }) => live.includes(card.url));

  /** The card's latest message, once all `count` of them show what is wanted. */
  async function messageOnce(card, wanted: string[], count = 1) {
    await until(async () => {
      // Asking any sooner would only take the database away from the delivery.
      await server.services.outbox.drained();
      const all = await deliveriesOf(card);
      const failed = all.find(({ state }) => state === "failed");
      if (failed) throw new Error(`${failed.lastError} ${service.violations}`);
      return all.length === count && all.every(({ shows }) => wanted.includes(shows));
    });
    return (await messagesOf(card)).at(-1);
  }

  return {
    ...company,
    service,
    channel: { ...channel, path },
    me: service.person && (await link(owner, "owner")),
    link,
    deliveriesOf,
    messagesOf,
    posted: (card, count?: number) => messageOnce(card, ["controls", "link"], count),
    settled: (card, count?: number) => messageOnce(card, ["outcome"], count),
    stored: (card) => owner.get(`/interactions/${card.id}`),
    wakesOf: async (card) =>
      (await company.agent.get("/agents/me/wakes?limit=200")).filter(
        (wake) => wake.interaction?.id === card.id,
      ),
    async disconnect() {
      await owner.delete(path);
      await until(() => !service.listeners?.());
    },
  };
}

/** One server and the stand-ins, for the tests of a file. */
export function useBench() {
  const bench = {};
  let standIns;
  beforeAll(async () => {
    standIns = await startStandIns();
    const server = await startTestServer({ env: standIns.env });
    Object.assign(bench, standIns.services, {
      server,
      env: standIns.env,
      connect: (name: string, settings?: object, company?: object) =>
        connect(server, standIns.services[name], settings, company),
    });
  });
  afterAll(async () => {
    await bench.server?.stop();
    await standIns?.close();
  });
  return bench;
}

/** One channel, for the tests of a `describe`. */
export function useChannel(bench, service: string, settings?: object) {
  const chat = {};
  beforeAll(async () => void Object.assign(chat, await bench.connect(service, settings)));
  afterAll(() => chat.disconnect());
  return chat;
}
