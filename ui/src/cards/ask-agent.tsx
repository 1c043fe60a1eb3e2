import { MessageCircleQuestion } from "lucide-react";
import { type KeyboardEvent, lazy, type ReactNode, Suspense, use, useState } from "react";
import { Button } from "../components/button.tsx";
import { Field, Form, Textarea } from "../components/form.tsx";
import { isComposing, SUBMIT_KEYS } from "../components/keys.ts";
import { cardAround } from "./focus.ts";
import { KeyedButton } from "./keyed-button.tsx";
import { t } from "./strings.ts";
import { type Asking, AskingContext } from "./use-asking.ts";

// The box is there at once, for the keys that follow Q. The form hook would not fit the first view.
const QuestionSending = lazy(() => import("./question-sending.tsx"));

export function AskAgentButton(): ReactNode {
  const asking = use(AskingContext);
  if (!asking?.mayAsk) return null;
  return (
    <Button variant="ghost" size="sm" icon={MessageCircleQuestion} onClick={asking.open}>
      {t("askAgent")}
    </Button>
  );
}

/**
 * It keeps the focus after a send, and when the card settles. Were the focus to fall on a card, the rest of
 * a sentence, or a second Ctrl+Enter, would be taken for that card's shortcuts.
 */
export function QuestionForm({ asking }: { asking: Asking }): ReactNode {
  const { mayAsk, text, box } = asking;
  const [submits, setSubmits] = useState(0);

  const leave = () => cardAround(box.current)?.focus({ preventScroll: true });
  function discard() {
    leave();
    asking.discard();
  }
  function leaveOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || isComposing(event.nativeEvent)) return;
    if (text) leave();
    else discard();
  }

  const buttons = (busy: boolean) => (
    <div className="flex gap-2">
      {mayAsk && (
        <KeyedButton type="submit" hint={SUBMIT_KEYS} busy={busy}>
          {t("sendQuestion")}
        </KeyedButton>
      )}
      <Button variant="ghost" disabled={busy} onClick={discard}>
        {t(text ? "discard" : "close")}
      </Button>
    </div>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the Esc of its fields.
    <div onKeyDown={leaveOnEscape}>
      <Form className="flex flex-col gap-2" onSubmit={() => text.trim() && setSubmits(submits + 1)}>
        <Field label={t("yourQuestion")}>
          <Textarea
            ref={box}
            rows={1}
            placeholder={t("questionPlaceholder")}
            value={text}
            onValue={asking.setText}
          />
        </Field>
        <Suspense fallback={buttons(submits > 0)}>
          <QuestionSending asking={asking} submits={submits} buttons={buttons} />
        </Suspense>
      </Form>
    </div>
  );
}
