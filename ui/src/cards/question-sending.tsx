import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Notice } from "../components/notice.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { useForm } from "../drafts/use-form.ts";
import { useSession } from "../session/session.ts";
import { isShownAs } from "./shown-text.ts";
import { t } from "./strings.ts";
import { type Asking, BLANK_QUESTION } from "./use-asking.ts";

type Props = {
  asking: Asking;
  /** How many times the person has asked to send, which may be before this has loaded. */
  submits: number;
  buttons(busy: boolean): ReactNode;
};

/** Sends the question, and says what became of it. */
export default function QuestionSending({ asking: { card, name, mayAsk, text }, submits, buttons }: Props) {
  const { me } = useSession();
  const form = useForm({
    name,
    blank: BLANK_QUESTION,
    send: (api, { values, idempotencyKey }) =>
      api("POST /issues/:issue/comments", {
        issue: card.issueId,
        body: { ...values, idempotencyKey, interactionId: card.id },
      }),
    hasArrived({ body }) {
      const mine = card.exchange.findLast(({ authorUserId }) => authorUserId === me.id);
      // After a reply, the same words may be a new question. Sending them again settles that, while it is possible.
      return mine !== undefined && isShownAs(body, mine.body) && (!mayAsk || mine === card.exchange.at(-1));
    },
  });
  const send = useEffectEvent(() => mayAsk && text.trim() && form.submit());
  useEffect(() => {
    if (submits > 0) send();
  }, [submits]);

  return (
    <>
      {!mayAsk && text && !form.busy && <Notice tone="warning">{t("questionUnsent")}</Notice>}
      {mayAsk && <DraftNotices form={form} />}
      {buttons(form.busy)}
    </>
  );
}
