import { MessageCircleQuestion } from "lucide-react";
import { type KeyboardEvent, type ReactNode, use } from "react";
import { Button } from "../components/button.tsx";
import { Field, Form, Textarea } from "../components/form.tsx";
import { isComposing, SUBMIT_KEYS } from "../components/keys.ts";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { cardAround } from "./focus.ts";
import { KeyedButton } from "./keyed-button.tsx";
import { t } from "./strings.ts";
import { type Asking, AskingContext } from "./use-asking.ts";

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
  const { mayAsk, text, busy, box } = asking;
  if (!asking.isOpen) return null;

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

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the Esc of its fields.
    <div onKeyDown={leaveOnEscape}>
      <Form className="flex flex-col gap-2" onSubmit={asking.send}>
        {!mayAsk && <Notice tone="warning">{t("questionUnsent")}</Notice>}
        <Field label={t("yourQuestion")}>
          <Textarea
            ref={box}
            rows={1}
            placeholder={t("questionPlaceholder")}
            readOnly={busy}
            value={text}
            onValue={asking.setText}
          />
        </Field>
        {mayAsk && <ErrorNotice error={asking.error} />}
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
      </Form>
    </div>
  );
}
