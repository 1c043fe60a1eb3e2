import {
  type AnyInteraction,
  bylineOf,
  type ExchangeEntry,
  endingOf,
  repliedTo,
  uncollectedComments,
} from "@askthread/shared";
import clsx from "clsx";
import { CheckCheck, Clock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Avatar } from "../components/avatar.tsx";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { Time } from "../components/time.tsx";
import { locale } from "../i18n/define-strings.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useNames, useSession } from "../session/session.ts";
import { ReplyAlert } from "./reply-alert.tsx";
import { t } from "./strings.ts";

const SHOWN_AT_FIRST = 4;
const LONG_COMMENT = 1200;

export function supersedingCommentId(card: AnyInteraction): string | undefined {
  const ending = endingOf(card);
  return ending?.outcome === "superseded_by_comment" ? ending.commentId : undefined;
}

/** Whether the agent has a person's comment. Once it has replied, that goes without saying. */
function Receipt({ card, comment }: { card: AnyInteraction; comment: ExchangeEntry }) {
  const name = useNames()(card.createdByAgentId);
  const isOwed = uncollectedComments(card).includes(comment);
  const isLatestQuestion = comment.authorUserId && comment === card.exchange.at(-1);
  if (!card.createdByAgentId || !(isOwed || isLatestQuestion)) return null;
  const Icon = isOwed ? Clock : CheckCheck;
  return (
    <p className={clsx("mt-0.5 flex gap-1.5 pl-7 text-xs", isOwed ? "text-muted" : "text-success")}>
      <Icon className="mt-px size-3.5" />
      {t(isOwed ? "waiting" : "acknowledged", { name })}
    </p>
  );
}

function Said({ card, comment }: { card: AnyInteraction; comment: ExchangeEntry }) {
  const { me } = useSession();
  const author = useNames()(comment.authorUserId ?? comment.authorAgentId);
  const endedTheCard = comment.id === supersedingCommentId(card);
  const repliesToMe =
    card.status === "pending" && comment === card.exchange.at(-1) && repliedTo(card.exchange).includes(me.id);
  const body = <Markdown text={comment.body} className="pl-7" />;
  return (
    <div
      className={clsx(
        "relative -mx-2 rounded-lg px-2 py-1.5",
        repliesToMe && "bg-subtle ring-1 ring-accent/40",
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2">
        <Avatar name={author} agent={!comment.authorUserId} />
        <span className="min-w-0 font-medium text-sm">{bylineOf(author, comment, locale)}</span>
        <Time at={comment.createdAt} className="shrink-0 text-muted text-xs" />
        {repliesToMe && <Badge tone="accent">{t("replyToYou")}</Badge>}
        {endedTheCard && <Badge>{t("endedTheCard")}</Badge>}
      </div>
      {comment.body.length > LONG_COMMENT ? <Scrollable className="max-h-72">{body}</Scrollable> : body}
      {!endedTheCard && <Receipt card={card} comment={comment} />}
      {repliesToMe && <ReplyAlert card={card} replyId={comment.id} author={author} />}
    </div>
  );
}

/** What people and the agent have said about the card. It stands last, so that a reply moves no button. */
export function Exchange({ card, omit }: { card: AnyInteraction; omit?: string }): ReactNode {
  const comments = card.exchange.filter(({ id }) => id !== omit);
  // By id, so that nothing is folded away while it is being read.
  const [firstShownId, setFirstShownId] = useState(comments.at(-SHOWN_AT_FIRST)?.id);
  const folded = Math.max(
    0,
    comments.findIndex(({ id }) => id === firstShownId),
  );
  if (comments.length === 0) return null;
  return (
    <div role="log" aria-label={t("exchange")} className="flex flex-col border-t pt-1.5">
      {folded > 0 && (
        <Button
          variant="ghost"
          size="sm"
          className="-ml-2 self-start"
          onClick={() => setFirstShownId(undefined)}
        >
          {t("earlierComments", { count: folded })}
        </Button>
      )}
      {comments.slice(folded).map((comment) => (
        <Said key={comment.id} card={card} comment={comment} />
      ))}
    </div>
  );
}
