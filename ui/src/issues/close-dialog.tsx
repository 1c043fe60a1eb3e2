import {
  type AnyInteraction,
  CHANGE_REQUEST_FORMAT,
  headlineOf,
  type IssueDetail,
  type IssueStatus,
  isClosed,
  mayEnd,
} from "@askthread/shared";
import { useState } from "react";
import { hasCode } from "../api/failures.ts";
import { useApi } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogButtons } from "../components/dialog.tsx";
import { Loaded } from "../components/loaded.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { locale } from "../i18n/define-strings.ts";
import { useSession } from "../session/session.ts";
import { CardNames } from "./card-names.tsx";
import { t } from "./strings.ts";
import { useIssueChange } from "./use-issue-change.ts";

const isRequest = (issue: IssueDetail) =>
  issue.documentSummaries.some(({ key }) => key === CHANGE_REQUEST_FORMAT);

/** Whether closing does something that reopening doesn't undo. */
export const closingEndsWork = (issue: IssueDetail) =>
  !isClosed(issue) && (issue.pendingInteractionCount > 0 || isRequest(issue));

/** The server's refusal to close an issue that has a card which the request didn't name. */
export const isUnseenCard = (error: Error | null) => hasCode(error, "conflict");

const idsOf = (cards: AnyInteraction[]) => cards.map(({ id }) => id);

const namesOf = (cards: AnyInteraction[]) =>
  cards.map((card) => ({ id: card.id, headline: headlineOf(card, locale) }));

type Props = { issue: IssueDetail; status: IssueStatus; onClose(): void };

function Confirmation({ issue, status, cards }: Omit<Props, "onClose"> & { cards: AnyInteraction[] }) {
  const close = useIssueChange(issue);
  // A card that is drawn a moment before the click has not been read, so it takes one more.
  const [seenIds, setSeenIds] = useState(idsOf(cards));

  function confirm() {
    const seenInteractionIds = isUnseenCard(close.error) ? idsOf(cards) : seenIds;
    setSeenIds(seenInteractionIds);
    close.mutate({ status, seenInteractionIds });
  }

  return (
    <>
      <div className="text-sm">
        <p>{cards.length > 0 ? t("closeConsequence", { count: cards.length }) : t("closeEndsNoCard")}</p>
        {cards.length > 0 && <CardNames cards={namesOf(cards)} />}
        {isRequest(issue) && <p className="mt-2">{t("closeStopsJob")}</p>}
      </div>
      {isUnseenCard(close.error) ? (
        <Notice tone="warning">{t("closeHeldBack")}</Notice>
      ) : (
        <ErrorNotice error={close.error} />
      )}
      <DialogButtons busy={close.isPending}>
        <Button variant="danger" busy={close.isPending} onClick={confirm}>
          {t("close")}
        </Button>
      </DialogButtons>
    </>
  );
}

/** Asks before closing an issue ends its pending cards, or names those that this person can't end. */
export function CloseDialog({ issue, status, onClose }: Props) {
  const { me, company } = useSession();
  const pending = useApi("GET /issues/:issue/interactions", {
    issue: issue.id,
    query: { status: "pending" },
    live: [{ issueId: issue.id }],
  });
  // What an earlier opening fetched is out of date.
  if (pending.isFetching && !pending.isFetchedAfterMount) return null;

  const person = { type: "user", id: me.id, roles: new Map([[company.id, company.role]]) } as const;
  const inTheWay = (pending.data ?? []).filter((card) => !mayEnd(card, person, issue));
  if (inTheWay.length > 0) {
    return (
      <Dialog
        title={t("cannotClose")}
        help={t("notYoursToEnd", { count: inTheWay.length })}
        onClose={onClose}
      >
        <CardNames cards={namesOf(inTheWay)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("closeQuestion")} onClose={onClose}>
      <Loaded query={pending}>{(cards) => <Confirmation {...{ issue, status, cards }} />}</Loaded>
    </Dialog>
  );
}
