import type { Client } from "@askthread/client";
import type { InboxEntry } from "@askthread/shared";
import { cardTable } from "../cards/card-text.ts";
import { personClient } from "../connection.ts";
import type { ServerFlags } from "../flags.ts";
import { print, printJson } from "../output.ts";
import { approvedText, cardsFor, NOTHING_WAITS } from "./lists.ts";

const list = async (client: Client, cards: InboxEntry[]) =>
  print([cardTable(cards, NOTHING_WAITS), ...(await approvedText(client))].join("\n\n"));

export async function inbox(flags: ServerFlags): Promise<void> {
  if (flags.json || !process.stdin.isTTY || !process.stdout.isTTY) {
    const client = personClient(flags);
    const cards = await cardsFor(client, "me");
    return flags.json ? printJson(cards) : list(client, cards);
  }
  const [{ TerminalAccess }, { answerInTurn }] = await Promise.all([
    import("../terminal-access/terminal-access.ts"),
    import("./queue.ts"),
  ]);
  const access = await TerminalAccess.open(flags, "askthread inbox");
  if (!access.hasKey) return answerInTurn(access, []);
  const cards = await cardsFor(access.client, "me");
  if (!cards[0]) return list(access.client, cards);
  access.stayIn(cards[0].companyId);
  await answerInTurn(access, cards);
}
