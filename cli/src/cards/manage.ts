import type { Client } from "@askthread/client";
import { answerFrom, formOf, type ListInteractionsQuery } from "@askthread/shared";
import { agentClient } from "../connection.ts";
import type { PageFlags, ServerFlags } from "../flags.ts";
import { readObject, readText } from "../input.ts";
import { print, printJson, show, showPage } from "../output.ts";
import { terminalLine } from "../terminal-text.ts";
import { cardTable, fieldsText, questionText, resultText } from "./card-text.ts";
import { collect } from "./collect.ts";
import { valuesFromFlags } from "./set-fields.ts";

async function cardsOfIssue(client: Client, reference: string, query: ListInteractionsQuery) {
  const { id, identifier, title, status } = await client.issues.get(reference);
  const cards = await client.interactions.list(id, query);
  return cards.map((card) => ({ ...card, issue: { id, identifier, title, status } }));
}

export async function list(flags: PageFlags & { issue?: string; settled?: boolean }) {
  const client = agentClient(flags);
  const query = {
    status: flags.settled ? "settled" : "pending",
    limit: flags.limit,
    after: flags.after,
  } as const;
  const cards =
    flags.issue === undefined ? client.interactions.inbox(query) : cardsOfIssue(client, flags.issue, query);
  await showPage(flags, await cards, cardTable);
}

export async function showCard(id: string, flags: ServerFlags) {
  const client = agentClient(flags);
  const card = await client.interactions.get(id);
  if (flags.json) return printJson(card);

  const { fields, actions } = formOf(card);
  const ways = actions.map(({ action, label, boardOnly }) =>
    terminalLine(`${label}: ${boardOnly ? "on the board" : `askthread cards answer ${card.id} ${action}`}`),
  );
  const body = card.status === "pending" ? [fieldsText(fields, true), ways.join("\n")] : [resultText(card)];
  await print(
    [await questionText(client, card), ...body, terminalLine(card.url)].filter(Boolean).join("\n\n"),
  );
}

export async function wait(id: string, flags: ServerFlags & { timeout?: number; once?: boolean }) {
  await collect(agentClient(flags), id, { timeoutSeconds: flags.timeout, once: flags.once });
}

export async function reply(id: string, text: string, flags: ServerFlags): Promise<void> {
  const body = text === "-" ? await readText(text) : text;
  const client = agentClient(flags);
  const { issueId } = await client.interactions.get(id);
  await show(
    flags,
    await client.comments.add(issueId, { body, interactionId: id }),
    () => "Added to the card.",
  );
}

type AnswerFlags = ServerFlags & { set?: string[]; reason?: string; note?: string; body?: string };

export async function answer(id: string, action: string, flags: AnswerFlags) {
  const { interactions } = agentClient(flags);
  const card = await interactions.get(id);
  const settings = [...(flags.set ?? []), ...(flags.reason === undefined ? [] : [`reason=${flags.reason}`])];
  const body =
    flags.body === undefined
      ? answerFrom(card, action, valuesFromFlags(formOf(card), action, settings))
      : await readObject(flags.body, "Give the answer's fields, or use --set.");
  const answered = await interactions.answer(card, action, {
    ...body,
    ...(flags.note && { note: flags.note }),
  });
  await show(flags, answered, resultText);
}

export async function withdraw(id: string, flags: ServerFlags & { reason?: string }) {
  const { interactions } = agentClient(flags);
  const card = await interactions.dismiss(await interactions.get(id), "withdraw", flags.reason);
  await show(flags, card, resultText);
  // When a person withdraws it, the agent has yet to hear of that.
  if (card.resolvedByAgentId) await interactions.acknowledge(card);
}
