// What someone typed is never dropped without their being told.
import type { AnyInteraction, FormAction } from "@askthread/shared";
import type { ReactNode, Ref } from "react";
import { Button } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { Notice } from "../components/notice.tsx";
import { useSession } from "../session/session.ts";
import { cardAround } from "./focus.ts";
import { t } from "./strings.ts";
import type { Answering } from "./use-answering.ts";

/** Its press removes it, so it first hands the focus to its card. */
function LeavingButton({ onPress, children }: { onPress(): void; children: ReactNode }) {
  return (
    <Button
      size="sm"
      onClick={({ currentTarget }) => {
        cardAround(currentTarget)?.focus({ preventScroll: true });
        onPress();
      }}
    >
      {children}
    </Button>
  );
}

type SettledProps = { card: AnyInteraction; answering: Answering; isHeld: boolean; onDiscard(): void };

/** On a card that settled before the person's answer was sent. */
export function UnsentText({ card, answering, isHeld, onDiscard }: SettledProps): ReactNode {
  // In another tab, or here with a reply that was lost.
  const isMine = card.resolvedByUserId === useSession().me.id;
  const { unsentText, busy } = answering;
  if (busy || !(unsentText || isHeld)) return null;
  return (
    <>
      {/* Whoever is typing must hear of it at once, and see it however tall the card is. */}
      <div
        role={isHeld ? "alert" : undefined}
        className={isHeld ? "sticky bottom-16 z-10 md:bottom-2" : undefined}
      >
        <Notice tone="warning" action={<LeavingButton onPress={onDiscard}>{t("discard")}</LeavingButton>}>
          {t(isMine ? "answeredByYou" : "unsent")}
        </Notice>
      </div>
      {unsentText && <CopyBox label={t("unsentText")} text={unsentText} />}
    </>
  );
}

type ActionProps = { answering: Answering; action: FormAction; ref: Ref<HTMLDivElement> };

/** On a card that waits, when the action on offer would leave some typed text behind. */
export function UnsentByAction({ answering, action, ref }: ActionProps): ReactNode {
  if (!answering.textUnsentBy(action)) return null;
  const stranded = answering.textStrandedBy(action);
  const choices = (
    <div className="flex gap-2">
      <LeavingButton onPress={() => answering.clearStranded(action, "note")}>{t("moveToNote")}</LeavingButton>
      <LeavingButton onPress={() => answering.clearStranded(action)}>{t("discard")}</LeavingButton>
    </div>
  );
  return (
    <div ref={ref} tabIndex={-1} className="rounded-lg">
      <Notice tone="warning" action={stranded && choices}>
        {t(stranded ? "stranded" : "notSentWith", { action: action.label })}
        {stranded && <span className="block whitespace-pre-wrap text-ink">{stranded}</span>}
      </Notice>
    </div>
  );
}
