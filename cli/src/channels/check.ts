import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Client } from "@askthread/client";
import {
  type AnyInteraction,
  type Channel,
  type CheckChannel,
  endingOf,
  meansWords,
  summaryOf,
} from "@askthread/shared";
import { personClient } from "../connection.ts";
import { EXIT } from "../exit-codes.ts";
import type { ServerFlags } from "../flags.ts";
import { notify, print, printJson } from "../output.ts";
import { terminalLine } from "../terminal-text.ts";

type CheckFlags = ServerFlags & { kind?: CheckChannel["kind"]; room?: string; timeout: number };

type Finding = { ok: boolean; detail: string };
type Check = { owner: Client; agent: Client; card: AnyInteraction; timeout: number };

const AGENT_NAME = "Channel check";
const POLL_MS = 500;

const passed = (detail: string): Finding => ({ ok: true, detail });
const failed = (detail: string): Finding => ({ ok: false, detail });

/** The card's message, once nothing more is queued for it or the time is up. */
async function deliveryOf({ owner, card, timeout }: Check, settled = false) {
  const deadline = Date.now() + timeout * 1000;
  let lastError: string | null = null;
  for (;;) {
    const [delivery] = await owner.call("GET /companies/:companyId/channel-deliveries", {
      query: { interactionId: card.id },
    });
    if (!delivery) throw new Error("The channel was removed during the check.");
    const isDone = settled ? delivery.shows === "outcome" : delivery.shows !== null;
    if (isDone || ["failed", "skipped"].includes(delivery.state) || Date.now() > deadline) return delivery;
    if (delivery.lastError && delivery.lastError !== lastError) notify(`Retrying: ${delivery.lastError}`);
    lastError = delivery.lastError;
    await sleep(POLL_MS);
  }
}

async function display(check: Check): Promise<Finding> {
  const { shows, lastError } = await deliveryOf(check);
  if (!shows) return failed(lastError ?? "The message was not posted.");
  return passed(
    shows === "controls"
      ? "Posted with buttons. Answer it there."
      : "Posted with a link. Follow it, and answer.",
  );
}

async function storedAnswer(check: Check): Promise<Finding> {
  const card = await check.owner.interactions.wait(check.card, { timeoutSeconds: check.timeout });
  if (card.status === "pending") return failed("Nobody answered in time.");
  if (endingOf(card)) return failed(summaryOf(card));
  const members = await check.owner.members.list();
  const name = members.find(({ id }) => id === card.resolvedByUserId)?.name;
  return passed(`${summaryOf(card)}, by ${name}, ${meansWords(card.resolvedVia, card.resolvedWith)}.`);
}

async function wake({ owner, agent, card }: Check): Promise<Finding> {
  const stored = await owner.interactions.get(card.id);
  const wakes = await agent.wakes.list({ limit: 200 });
  const found = wakes.find(
    (each) => each.interaction?.id === card.id && each.reason === "interaction_resolved",
  );
  if (!found) return failed("The agent has no wake for this card.");
  return isDeepStrictEqual(found.interaction?.result, stored.result)
    ? passed("The agent was woken with that answer.")
    : failed("The wake holds another answer than the card.");
}

async function finalMessage(check: Check): Promise<Finding> {
  const { shows, lastError } = await deliveryOf(check, true);
  return shows === "outcome"
    ? passed("The service took the outcome. See that it shows, without buttons.")
    : failed(lastError ?? "The message was not updated.");
}

const STEPS = { display, "stored answer": storedAnswer, wake, "final message": finalMessage };

async function runSteps(check: Check, flags: CheckFlags): Promise<boolean> {
  const report: (Finding & { step: string })[] = [];
  for (const [step, run] of Object.entries(STEPS)) {
    const { ok, detail } = await run(check);
    report.push({ step, ok, detail });
    if (!flags.json)
      await print(terminalLine(`${(ok ? "ok" : "FAILED").padEnd(8)}${step.padEnd(15)}${detail}`));
    if (!ok) break;
  }
  if (flags.json) await printJson(report);
  return report.every(({ ok }) => ok);
}

async function findChannel(owner: Client, name: string): Promise<Channel> {
  const { channels, boardIsLocal, boardUrl } = await owner.call("GET /companies/:companyId/channels");
  const channel = channels.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!channel) {
    const names = channels.map((each) => each.name).join(", ");
    throw new Error(
      `There is no channel "${name}". ${names ? `There are: ${names}.` : "Connect one in Settings."}`,
    );
  }
  if (boardIsLocal)
    notify(`Links lead to ${boardUrl}, which only the server's machine can open. Set --public-url.`);
  if (channel.listenError) notify(`Presses don't arrive: ${channel.listenError}`);
  if (channel.botName && !channel.linkedAs)
    notify("To answer in the chat, link your account in Settings first.");
  return channel;
}

/** An agent of its own, so that the example's answer wakes none that does real work. */
async function checkingAgent(owner: Client) {
  const agents = await owner.agents.list();
  const existing = agents.find(({ name, status }) => name === AGENT_NAME && status !== "terminated");
  return existing ?? owner.agents.create({ name: AGENT_NAME });
}

export async function checkChannel(name: string, flags: CheckFlags): Promise<void> {
  const owner = personClient(flags);
  const channel = await findChannel(owner, name);
  const { id: agentId } = await checkingAgent(owner);
  const body = { agentId, kind: flags.kind, room: flags.room };
  const card = await owner.call("POST /companies/:companyId/channels/:channelId/check", {
    channelId: channel.id,
    body,
  });
  const key = await owner.agents.createKey(agentId, "channel check");
  const agent = personClient(flags, { apiKey: key.token });
  try {
    const ok = await runSteps({ owner, agent, card, timeout: flags.timeout }, flags);
    process.exitCode = ok ? EXIT.ok : EXIT.error;
  } finally {
    const { status } = await owner.interactions.get(card.id);
    if (status === "pending") await agent.interactions.dismiss(card, "withdraw", "The check is over.");
    await agent.interactions.acknowledge(card);
    await owner.agents.revokeKey(agentId, key.id);
  }
}
