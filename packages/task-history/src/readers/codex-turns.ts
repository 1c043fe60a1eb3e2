// A rollback counts the person's prompts. Which entries record a prompt depends on the version of Codex.
import type { Draft } from "../draft.ts";
import { type HistoryEntry, objectOf, objectsOf, textOf } from "../json.ts";

/** Compacting starts a task too, and Codex's own notes to the model are user messages too. */
const RANKS = { task: 1, message: 2, item: 3, event: 4 };

const OWN_NOTE = /^\s*(# AGENTS\.md instructions|<([a-z_]+)[\s>].*<\/\2>\s*$)/s;

const event = (payload: HistoryEntry) => ({ type: "event_msg", payload });

export function readEvent(payload: HistoryEntry, draft: Draft): HistoryEntry | undefined {
  const { type, num_turns } = payload;
  switch (type) {
    case "task_started":
    case "turn_started":
      return draft.turns.start(RANKS.task) ? event({ type }) : undefined;
    case "item_completed": {
      const item = { type: objectOf(payload.item).type };
      return item.type === "UserMessage" && draft.turns.start(RANKS.item) ? event({ type, item }) : undefined;
    }
    case "user_message":
      return draft.turns.start(RANKS.event) ? event({ type }) : undefined;
    case "thread_rolled_back":
      if (typeof num_turns !== "number" || !Number.isInteger(num_turns) || num_turns < 1) return undefined;
      draft.rollBack(num_turns);
      return event({ type, num_turns });
  }
}

export function readPrompt({ type, role, content }: HistoryEntry, draft: Draft): HistoryEntry | undefined {
  if (role !== "user" || objectsOf(content).some((part) => OWN_NOTE.test(textOf(part)))) return undefined;
  return draft.turns.start(RANKS.message) ? { type, role, content: [] } : undefined;
}
