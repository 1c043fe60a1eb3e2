import { type IssueDetail, type IssueStatus, isStopped } from "@askthread/shared";
import { useEffect } from "react";
import { useApi } from "../api/hooks.ts";
import { Kbd } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Form, Textarea } from "../components/form.tsx";
import { SUBMIT_KEYS } from "../components/keys.ts";
import { DraftField } from "../drafts/draft-field.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { useForm } from "../drafts/use-form.ts";
import { locale } from "../i18n/define-strings.ts";
import { EffectOnCards, EffectOnStatus } from "./comment-effects.tsx";
import { t } from "./strings.ts";

type Values = {
  body: string;
  keepOpen: boolean;
  /** The cards that were pending when the comment was begun. It leaves any later one alone. */
  cardIds: string[] | null;
  /** The status at which the writer chose to reopen. A choice to unblock doesn't cover an issue cancelled since. */
  reopenFrom: IssueStatus | null;
};

const BLANK: Values = { body: "", keepOpen: false, cardIds: null, reopenFrom: null };

export function Composer({ issue }: { issue: IssueDetail }) {
  const { data: effect } = useApi("GET /issues/:issue/comment-effect", {
    issue: issue.id,
    query: { locale },
    live: [{ issueId: issue.id }],
  });
  const form = useForm({
    name: `comment:${issue.id}`,
    blank: BLANK,
    send: (api, { values, idempotencyKey }) =>
      api("POST /issues/:issue/comments", {
        issue: issue.id,
        body: {
          body: values.body,
          keepPending: values.keepOpen,
          seenInteractionIds: values.cardIds ?? [],
          reopen: values.reopenFrom === issue.status,
          idempotencyKey,
        },
      }),
  });
  const { body, keepOpen, cardIds, reopenFrom } = form.values;
  const isWritten = body.trim() !== "";
  const pendingIds = effect?.cards.map(({ id }) => id) ?? null;
  const nameEveryCard = () => form.set({ cardIds: pendingIds });

  // Not when the draft changes: a tab that only watches would write its stale copy over what is being typed.
  useEffect(() => {
    if (isWritten && !cardIds && effect && !form.busy && !form.error) nameEveryCard();
  }, [effect, form.busy]);

  function write(text: string) {
    if (text !== "") return form.set({ body: text, ...(!cardIds && { cardIds: pendingIds }) });
    // The next word begins another comment.
    form.discard();
    form.set({ keepOpen });
  }

  return (
    <Form className="mt-3 flex flex-col gap-2" onSubmit={form.submit}>
      <DraftField form={form} name="body" label={t("comment")} hideLabel>
        <Textarea
          placeholder={t("commentPlaceholder")}
          className="min-h-20 rounded-xl px-4 py-3 shadow-card"
          onValue={write}
        />
      </DraftField>
      {isWritten && (
        <fieldset disabled={form.busy} className="flex min-w-0 flex-col gap-2 empty:hidden">
          {effect && cardIds && (
            <EffectOnCards
              {...{ issue, effect, cardIds, keepOpen }}
              onKeepOpen={(keepOpen) => form.set({ keepOpen })}
              onInclude={nameEveryCard}
            />
          )}
          {isStopped(issue) && (
            <EffectOnStatus
              issue={issue}
              reopens={reopenFrom === issue.status}
              onReopens={(chosen) => form.set({ reopenFrom: chosen ? issue.status : null })}
            />
          )}
        </fieldset>
      )}
      <DraftNotices form={form} />
      <Button type="submit" variant="primary" className="self-end" disabled={!isWritten} busy={form.busy}>
        {t("comment")}
        <span aria-hidden className="key-hint -mr-1">
          <Kbd>{SUBMIT_KEYS}</Kbd>
        </span>
      </Button>
    </Form>
  );
}
