import { type AnyInteraction, approvedLines, type Form, withPlainLabels } from "@askthread/shared";
import { type ReactNode, type Ref, useId } from "react";
import { Button } from "../components/button.tsx";
import { Notice } from "../components/notice.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { defineStrings, locale } from "../i18n/define-strings.ts";
import { useNames, useSession } from "../session/session.ts";
import type { Answering } from "./use-answering.ts";

const t = defineStrings("first-approval", {
  en: {
    theirs: "What {{name}} approved",
    mine: "What you approved",
    differs: "Your answer differs from what {{name}} approved. Approve the same, or reject the card.",
    adopt: "Use their answer",
    adopted: "The form now holds what {{name}} approved.",
    lapsed: "The approval that you adopted no longer counts.",
    undo: "Undo",
  },
  ja: {
    theirs: "{{name}}が承認した内容",
    mine: "あなたが承認した内容",
    differs: "{{name}}が承認した内容と異なります。同じ内容で承認するか、却下してください。",
    adopt: "同じ内容にする",
    adopted: "フォームを、{{name}}が承認した内容にしました。",
    lapsed: "取り込んだ承認は無効になりました。",
    undo: "元に戻す",
  },
});

/** What every approver of this card must accept, whatever their own form holds. */
export function FirstApproval({ card, form }: { card: AnyInteraction; form: Form }): ReactNode {
  const { me } = useSession();
  const name = useNames()(card.approvals[0]?.userId ?? null);
  const headingId = useId();
  const lines = withPlainLabels(form, approvedLines(card, locale));
  // An accepted card shows it as its answer.
  if (lines.length === 0 || card.status === "accepted") return null;
  const isMine = card.approvals.some(({ userId }) => userId === me.id);
  return (
    <section aria-labelledby={headingId} className="overflow-hidden rounded-lg border text-sm">
      <h3 id={headingId} className="border-b bg-subtle px-3 py-1.5 font-medium">
        {isMine ? t("mine") : t("theirs", { name })}
      </h3>
      <Scrollable className="max-h-80">
        <dl className="flex flex-col gap-1.5 px-3 py-2">
          {lines.map(({ label, text }, index) => (
            <div key={index}>
              <dt className="text-muted text-xs">{label}</dt>
              <dd className="whitespace-pre-wrap">{text}</dd>
            </div>
          ))}
        </dl>
      </Scrollable>
    </section>
  );
}

type Props = { card: AnyInteraction; answering: Answering; ref: Ref<HTMLDivElement>; onAdopted(): void };

/** Lets a later approver whose own entries differ take on the first approval, and take that back. */
export function Adoption({ card, answering, ref, onAdopted }: Props): ReactNode {
  const name = useNames()(card.approvals[0]?.userId ?? null);
  const { differsFromApproval, adopt, undoAdoption } = answering;
  if (!differsFromApproval && !undoAdoption) return null;
  const adopted = card.approvals.length > 0 ? "adopted" : "lapsed";
  const action = (
    // The second click of a double click would undo the first.
    <Button
      size="sm"
      onClick={({ detail }) => {
        if (detail > 1) return;
        if (!differsFromApproval) return undoAdoption?.();
        adopt();
        onAdopted();
      }}
    >
      {t(differsFromApproval ? "adopt" : "undo")}
    </Button>
  );
  return (
    <div ref={ref} tabIndex={-1} className="rounded-lg">
      <Notice tone={differsFromApproval ? "warning" : undefined} action={action}>
        {t(differsFromApproval ? "differs" : adopted, { name })}
      </Notice>
    </div>
  );
}
