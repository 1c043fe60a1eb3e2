import type { AnyInteraction } from "@askthread/shared";
import { Suspense } from "react";
import { HistoryTasks, useHistories } from "./histories.ts";

type Props = { card: AnyInteraction; isBrief?: boolean };

function ConversationTasks({ card, isBrief }: Props) {
  // A relayed conversation is called by its agent's title and its id.
  const history = useHistories(card.issueId).find(
    ({ name, relayedByAgentId }) =>
      relayedByAgentId === card.createdByAgentId && name.endsWith(` ${card.job?.id}`),
  );
  return (
    <Suspense>{history && <HistoryTasks key={history.id} history={history} isBrief={isBrief} />}</Suspense>
  );
}

/** The task list of the conversation that asked the card. With none, it takes no room. */
export function CardTasks(props: Props) {
  return props.card.job?.program ? <ConversationTasks {...props} /> : null;
}
