import { AskthreadError, type Client } from "@askthread/client";
import {
  type AnyInteraction,
  answerFrom,
  type FormAction,
  formOf,
  type InboxEntry,
  initialValues,
  TEXT_LIMITS,
  takesQuestions,
} from "@askthread/shared";
import { intro, log, outro } from "@clack/prompts";
import { cardTable, fieldsText, questionText, resultText } from "../cards/card-text.ts";
import { personClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { show } from "../output.ts";
import { terminalLine } from "../terminal-text.ts";
import { awaitsReply, Conversation } from "./conversation.ts";
import { Cancelled, choose, promptFields, typed } from "./prompts.ts";

const PAGE = 200;
const NOTHING_WAITS = "No card waits for you.";
const OPTIONAL_TEXT = { required: false, maxLength: TEXT_LIMITS.reason };

async function waitingCards({ interactions }: Client): Promise<InboxEntry[]> {
  const cards: InboxEntry[] = [];
  for (;;) {
    const page = await interactions.inbox({ for: "me", limit: PAGE, after: cards.at(-1)?.id });
    cards.push(...page);
    if (page.length < PAGE) return cards;
  }
}

async function showQuestion(client: Client, card: AnyInteraction) {
  const { fields, actions } = formOf(card);
  // Empty text boxes are met as prompts; everything that the agent wrote is read before choosing.
  const written = fields.filter(
    (field) => field.type !== "text" || (!field.extends && actions[0]?.sends.includes(field.name)),
  );
  log.message([await questionText(client, card), fieldsText(written, false)].filter(Boolean).join("\n"));
  for (const { label } of actions.filter((action) => action.boardOnly)) {
    log.info(terminalLine(`"${label}" is on the board: ${card.url}`));
  }
}

type Move = FormAction | "later" | "ask" | "wait" | "skip";

function chooseMove(card: AnyInteraction, actions: FormAction[]): Promise<Move> {
  const moves: [string, Move][] = [["Leave it for later", "later"]];
  for (const action of actions) moves.push([action.label, action]);
  if (takesQuestions(card)) moves.push(["Ask the agent", "ask"]);
  if (awaitsReply(card)) moves.push(["Wait for the agent's reply", "wait"]);
  return choose("What will you do?", [...moves, ["Skip it: end the card without an answer", "skip"]]);
}

/** Returns the card as saved, or undefined if it is left for later. */
async function promptCard(client: Client, card: AnyInteraction): Promise<AnyInteraction | undefined> {
  const { interactions } = client;
  const conversation = new Conversation(client, card);
  const form = formOf(card);
  const values = initialValues(form);
  const actions = form.actions.filter((action) => !action.boardOnly);
  while (conversation.card.status === "pending") {
    const choice = await chooseMove(conversation.card, actions);
    if (choice === "later") return undefined;
    try {
      if (choice === "ask" || choice === "wait") {
        await (choice === "ask" ? conversation.ask() : conversation.waitForReply());
        continue;
      }
      if (choice === "skip")
        return await interactions.dismiss(card, "skip", await typed("Reason", OPTIONAL_TEXT));
      const fields = form.fields.filter((field) => choice.sends.includes(field.name));
      await promptFields(fields, values);
      const note = await typed("Enter sends your answer. Add a note?", OPTIONAL_TEXT);
      return await interactions.answer(card, choice.action, {
        ...answerFrom(card, choice.action, values),
        note,
      });
    } catch (error) {
      if (!(error instanceof AskthreadError)) throw error;
      log.error(terminalLine(error.message));
      if (error.issues.length === 0 && !error.temporary) return undefined;
    }
  }
  log.info(`This card has ended. ${resultText(conversation.card)}`);
  return undefined;
}

async function answerInTurn(client: Client, cards: InboxEntry[]) {
  for (const [index, { id, issue }] of cards.entries()) {
    // Someone may have answered it while the cards before were being read.
    const card = await client.interactions.get(id);
    if (card.status !== "pending") continue;
    log.step(terminalLine(`${index + 1} of ${cards.length} · ${issue.identifier}`));
    await showQuestion(client, card);
    const saved = await promptCard(client, card);
    if (saved) log.success(`Saved. ${resultText(saved)}`);
  }
}

export async function inbox(flags: ServerFlags): Promise<void> {
  const client = personClient(flags);
  const cards = await waitingCards(client);
  if (flags.json || !process.stdin.isTTY || !process.stdout.isTTY || cards.length === 0) {
    return show(flags, cards, () => cardTable(cards, NOTHING_WAITS));
  }

  intro("Inbox (Esc leaves without sending)");
  await answerInTurn(client, cards).catch((error) => {
    if (!(error instanceof Cancelled)) throw error;
  });
  const { count } = await client.interactions.count({ for: "me" });
  outro(count === 0 ? NOTHING_WAITS : `Still waiting: ${count}.`);
}
