import { bylineOf } from "@askthread/shared";
import { agentClient } from "../connection.ts";
import { loadNames } from "../find-party.ts";
import type { PageFlags, ServerFlags } from "../flags.ts";
import { readText } from "../input.ts";
import { show, showPage } from "../output.ts";
import { indented, styled } from "../table.ts";
import { terminalLine } from "../terminal-text.ts";

export async function list(issue: string, flags: PageFlags) {
  const client = agentClient(flags);
  const comments = await client.comments.list(issue, { limit: flags.limit, after: flags.after });
  const nameOf = await loadNames(client);
  await showPage(flags, comments, () => {
    const blocks = comments.map((comment) => {
      const { authorUserId, authorAgentId, createdAt, body } = comment;
      const author = bylineOf(nameOf(authorUserId ?? authorAgentId), comment);
      return `${styled("bold", terminalLine(author))}  ${styled("dim", createdAt)}\n${indented(body)}`;
    });
    return blocks.join("\n\n") || "None.";
  });
}

type AddFlags = ServerFlags & { keepPending?: boolean; reopen?: boolean };

export async function add(issue: string, text: string, flags: AddFlags) {
  const { keepPending, reopen = false } = flags;
  const body = text === "-" ? await readText(text) : text;
  const comment = await agentClient(flags).comments.add(issue, { body, keepPending, reopen });
  await show(flags, comment, () => "Comment added.");
}
