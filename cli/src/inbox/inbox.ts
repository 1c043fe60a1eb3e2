import { cardTable } from "../cards/card-text.ts";
import { personClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { print, printJson } from "../output.ts";
import { approvedText, cardsFor, NOTHING_WAITS } from "./lists.ts";

export async function inbox(flags: ServerFlags): Promise<void> {
  const client = personClient(flags);
  const cards = await cardsFor(client, "me");
  if (flags.json) return printJson(cards);
  if (!process.stdin.isTTY || !process.stdout.isTTY || cards.length === 0) {
    return print([cardTable(cards, NOTHING_WAITS), ...(await approvedText(client))].join("\n\n"));
  }
  const { answerInTurn } = await import("./queue.ts");
  await answerInTurn(client, cards);
}
