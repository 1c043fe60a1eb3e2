import { headlineOf, type IssueDetail, mayEnd } from "@askthread/shared";
import { Link } from "wouter";
import { useApi } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { Dialog, DialogButtons } from "../components/dialog.tsx";
import { locale } from "../i18n/define-strings.ts";
import { useSession } from "../session/session.ts";
import { t } from "./strings.ts";

type Props = { issue: IssueDetail; onConfirm(): void; onCancel(): void };

/** Asks before closing an issue ends its pending cards, or names those that this person can't end. */
export function CloseDialog({ issue, onConfirm, onCancel }: Props) {
  const { me, company } = useSession();
  const pending = useApi("GET /issues/:issue/interactions", {
    issue: issue.id,
    query: { status: "pending" },
    live: [{ issueId: issue.id }],
  });
  if (pending.isLoading) return null;

  const person = { type: "user", id: me.id, roles: new Map([[company.id, company.role]]) } as const;
  const inTheWay = (pending.data ?? []).filter((card) => !mayEnd(card, person, issue));
  if (inTheWay.length > 0) {
    return (
      <Dialog
        title={t("cannotClose")}
        help={t("notYoursToEnd", { count: inTheWay.length })}
        onClose={onCancel}
      >
        <ul className="flex flex-col gap-2">
          {inTheWay.map((card) => (
            <li key={card.id}>
              <Link href={`/cards/${card.id}`} className="link line-clamp-2">
                {headlineOf(card, locale)}
              </Link>
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t("closeQuestion")}
      help={t("closeConsequence", { count: issue.pendingInteractionCount })}
      onClose={onCancel}
    >
      <DialogButtons>
        <Button variant="danger" onClick={onConfirm}>
          {t("close")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
