import {
  type AnyInteraction,
  bylineOf,
  CHANGE_REQUEST_FORMAT,
  CHANGE_REQUEST_LIMITS,
  type ChangeRequest,
  type Comment,
  proposalOf,
  type ThreadEntry,
} from "@askthread/shared";
import clsx from "clsx";
import { Check } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Link } from "wouter";
import { useWrite } from "../api/hooks.ts";
import { LiveCard } from "../cards/live-card.tsx";
import { useClickGuard } from "../cards/use-click-guard.ts";
import { Avatar } from "../components/avatar.tsx";
import { Button } from "../components/button.tsx";
import { Form, Textarea } from "../components/form.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { Time } from "../components/time.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { useForm } from "../drafts/use-form.ts";
import { locale } from "../i18n/define-strings.ts";
import { PromptText } from "../markdown/prompt-text.tsx";
import { useNames, useSession } from "../session/session.ts";
import { ClarifierNotice } from "./clarifier-notice.tsx";
import { t } from "./strings.ts";

type MessageProps = {
  userId: string | null;
  agentId: string | null;
  at: string;
  comment?: Comment;
  children: ReactNode;
};

function Message({ userId, agentId, at, comment, children }: MessageProps) {
  const name = useNames()(userId ?? agentId);
  return (
    <div className={clsx("rounded-xl px-4 py-3", userId ? "ml-6 bg-accent-soft" : "mr-6 border bg-surface")}>
      <p className="mb-1 flex items-center gap-2 text-sm">
        <Avatar name={name} agent={!userId} />
        <span className="min-w-0 font-medium">{comment ? bylineOf(name, comment, locale) : name}</span>
        <Time at={at} className="shrink-0 text-muted" />
      </p>
      <p className="whitespace-pre-wrap">{children}</p>
    </div>
  );
}

type ProposalProps = { card: AnyInteraction } & NonNullable<ReturnType<typeof proposalOf>>;

/** An ordinary question card with one option, drawn so that one tap answers it. */
function Proposal({ card, question, option }: ProposalProps) {
  const element = useRef<HTMLElement>(null);
  useClickGuard(element);
  const address = { issue: card.issueId, interactionId: card.id };
  const answers = [{ questionId: question.id, optionIds: [option.id] }];
  const accept = useWrite((api) =>
    api("POST /issues/:issue/interactions/:interactionId/respond", { ...address, body: { answers } }),
  );
  const decline = useWrite((api) => api("POST /issues/:issue/interactions/:interactionId/skip", address));
  return (
    <article ref={element} aria-label={t("proposal")} className="panel flex flex-col gap-2 px-4 py-3">
      <p className="text-muted text-sm">{t("proposal")}</p>
      {card.title && (
        <p className="font-medium">
          <PromptText text={card.title} />
        </p>
      )}
      {card.summary && <p className="whitespace-pre-wrap text-muted">{card.summary}</p>}
      <p className="whitespace-pre-wrap">
        <PromptText text={question.prompt} />
      </p>
      {question.helpText && <p className="whitespace-pre-wrap text-muted text-sm">{question.helpText}</p>}
      <p className="whitespace-pre-wrap font-semibold text-lg">{option.label}</p>
      {option.description && <p className="whitespace-pre-wrap text-muted text-sm">{option.description}</p>}
      <ErrorNotice error={accept.error ?? decline.error} />
      <div className="flex flex-wrap gap-2">
        <Button
          data-answers
          variant="primary"
          icon={Check}
          busy={accept.isPending}
          onClick={() => accept.mutate()}
        >
          {t("acceptProposal")}
        </Button>
        <Button data-answers busy={decline.isPending} onClick={() => decline.mutate()}>
          {t("declineProposal")}
        </Button>
      </div>
    </article>
  );
}

function Entry({ entry }: { entry: ThreadEntry }) {
  const { canWrite } = useSession();
  if (entry.type === "comment") {
    const { authorUserId, authorAgentId, createdAt, body } = entry.comment;
    return (
      <Message userId={authorUserId} agentId={authorAgentId} at={createdAt} comment={entry.comment}>
        {body}
      </Message>
    );
  }
  const card = entry.interaction;
  const proposal = canWrite && card.status === "pending" && proposalOf(card);
  if (proposal) return <Proposal card={card} {...proposal} />;
  // A confirmation is shown beside the requirements that it is about.
  const isConfirmation =
    card.effectiveResolverPolicySource === "governed_action" &&
    card.payload.target?.key === CHANGE_REQUEST_FORMAT;
  // Here every comment is a message of the conversation.
  return !isConfirmation && <LiveCard card={{ ...card, exchange: [] }} />;
}

function Composer({ request: { issueId, closed } }: { request: ChangeRequest }) {
  const form = useForm({
    name: `change-request-message:${issueId}`,
    blank: { body: "" },
    send: (api, { values, idempotencyKey }) =>
      api("POST /issues/:issue/comments", {
        issue: issueId,
        body: { ...values, reopen: false, idempotencyKey },
      }),
  });
  // What was being typed when the request closed stays.
  if (closed && !form.isChanged) return null;
  return (
    <Form onSubmit={form.submit} className="flex flex-col gap-2">
      <div className="flex items-end gap-2">
        <DraftField form={form} name="body" label={t("message")} hideLabel className="flex-1">
          <Textarea placeholder={t("message")} />
        </DraftField>
        <Button type="submit" disabled={!form.values.body.trim()} busy={form.busy}>
          {t("sendMessage")}
        </Button>
      </div>
      {closed && <Notice tone="warning">{t("request_closed")}</Notice>}
      <DraftNotices form={form} />
    </Form>
  );
}

export function Conversation({ request }: { request: ChangeRequest }) {
  const { issueId, conversation, closed } = request;
  const { canWrite } = useSession();
  return (
    <section aria-label={t("conversation")} className="flex min-w-0 flex-col gap-3">
      <Message userId={request.createdByUserId} agentId={request.createdByAgentId} at={request.createdAt}>
        {request.text}
      </Message>
      {conversation.length === CHANGE_REQUEST_LIMITS.history && (
        <Link href={`/issues/${issueId}`} className="link text-center text-sm">
          {t("earlier")}
        </Link>
      )}
      {conversation.map((entry) => (
        <Entry key={entry.position} entry={entry} />
      ))}
      {!closed && <ClarifierNotice request={request} />}
      {canWrite && <Composer request={request} />}
    </section>
  );
}
