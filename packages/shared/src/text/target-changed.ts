/** What an agent is told, by whichever way it collects an answer whose target has moved on. */
export const TARGET_CHANGED =
  "What this card asked about has changed since it was answered, so don't act on the answer. Ask again about the new revision.";
