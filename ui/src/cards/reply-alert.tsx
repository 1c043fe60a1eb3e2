import { type AnyInteraction, headlineOf } from "@askthread/shared";
import { MessageCircle } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { useDraft } from "../drafts/use-draft.ts";
import { locale } from "../i18n/define-strings.ts";
import { cardAround } from "./focus.ts";
import { t } from "./strings.ts";

/** Of the frame's element that floats over the page, so that nothing in it moves a card. */
export const ALERTS_ID = "alerts";

// A phone's bar of tabs covers the foot of the page.
const IN_VIEW = { rootMargin: "0px 0px -64px 0px" };

type Props = { card: AnyInteraction; replyId: string; author: string };

/** Points to the reply that it stands in, until that has been on the screen. */
export function ReplyAlert({ card, replyId, author }: Props): ReactNode {
  const [seenId, setSeenId] = useDraft<string>(`seen-reply:${card.id}`);
  const [isOutOfView, setOutOfView] = useState(false);
  const marker = useRef<HTMLSpanElement>(null);
  const isSeen = seenId === replyId;
  const see = useEffectEvent((inView: boolean) => (inView ? setSeenId(replyId) : setOutOfView(true)));

  useEffect(() => {
    if (isSeen || !marker.current) return;
    const observer = new IntersectionObserver((all) => see(all.some((one) => one.isIntersecting)), IN_VIEW);
    observer.observe(marker.current);
    return () => observer.disconnect();
  }, [isSeen]);

  function show() {
    cardAround(marker.current)?.focus({ preventScroll: true });
    marker.current?.scrollIntoView({ block: "center" });
  }

  const alerts = !isSeen && isOutOfView && document.getElementById(ALERTS_ID);
  return (
    <span ref={marker} className="pointer-events-none absolute inset-0">
      {alerts &&
        createPortal(
          <button
            type="button"
            className="flex min-h-10 shrink-0 items-center gap-2 rounded-full bg-ink px-4 font-medium text-sm text-surface -outline-offset-4"
            onClick={show}
          >
            <MessageCircle />
            <span className="truncate">{t("replied", { name: author, card: headlineOf(card, locale) })}</span>
          </button>,
          alerts,
        )}
    </span>
  );
}
