import { uuid, type Wake } from "@askthread/shared";
import * as z from "zod";
import { cardInWords } from "../card-result.ts";
import { defineTool } from "../tool.ts";
import { pageSize, waitSeconds } from "./arguments.ts";

function wakeInWords({ id, reason, interaction, comment }: Wake): string {
  const parts = [`Wake ${id} (${reason}).`];
  if (interaction && reason === "interaction_pending") {
    parts.push(`Card ${interaction.id} is addressed to you: answer it with answer_card.`);
  } else if (interaction) {
    parts.push(cardInWords(interaction));
  }
  if (comment) parts.push(`Comment: "${comment.body}"`);
  return parts.join(" ");
}

export const wakeTools = [
  defineTool({
    name: "list_wakes",
    description:
      "Fetch the answers, comments and assignments that came while you weren't waiting. Each returns until acknowledged.",
    input: z.strictObject({ waitSeconds: waitSeconds(0), limit: pageSize }),
    effect: "reads",
    async run({ waitSeconds: wait, limit }, { client, signal }) {
      const wakes = await client.wakes.list({ wait, limit }, { signal });
      const lines = [...wakes.map(wakeInWords), "Call acknowledge_wake for each once you have acted on it."];
      return { message: wakes.length > 0 ? lines.join("\n") : "No wakes.", data: { wakes } };
    },
  }),

  defineTool({
    name: "acknowledge_wake",
    description: "Say that you have acted on a wake.",
    input: z.strictObject({ wakeId: uuid }),
    effect: "asks",
    async run({ wakeId }, { client }) {
      await client.wakes.acknowledge(wakeId);
      return { message: "Acknowledged.", data: { wakeId } };
    },
  }),
];
