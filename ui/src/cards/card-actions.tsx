import type { AnyInteraction, FormAction } from "@askthread/shared";
import { MessageSquarePlus } from "lucide-react";
import { type ComponentProps, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Kbd } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { SUBMIT_KEYS } from "../components/keys.ts";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { useSession } from "../session/session.ts";
import { AskAgentButton } from "./ask-agent.tsx";
import { CardField } from "./card-fields.tsx";
import { cardAround, focusFirstFault } from "./focus.ts";
import { t } from "./strings.ts";
import { type Answering, NOTE, SKIP } from "./use-answering.ts";
import { useAwaitsDocument } from "./use-revision.ts";

function KeyedButton({ hint, children, ...rest }: ComponentProps<typeof Button> & { hint?: string }) {
  return (
    <Button {...rest}>
      {children}
      {hint && (
        <span aria-hidden className="key-hint -mr-1 ml-0.5">
          <Kbd>{hint}</Kbd>
        </span>
      )}
    </Button>
  );
}

/** The card's buttons, with the note and whatever a rejection asks for. */
export function CardActions({ card, answering }: { card: AnyInteraction; answering: Answering }) {
  const { form, values, faults, busy } = answering;
  const { me, canWrite } = useSession();
  const awaitsDocument = useAwaitsDocument(card);
  const area = useRef<HTMLDivElement>(null);
  const approved = card.approvals.some(({ userId }) => userId === me.id);
  const [first, ...others] = form.actions;

  const ownFields = (action: FormAction) =>
    form.fields.filter(({ name }) => action.sends.includes(name) && !first?.sends.includes(name));
  // A reason typed before a reload is shown again, with its action.
  const [chosenName, choose] = useState(
    () => [...others, SKIP].find((action) => ownFields(action).some(({ name }) => values[name]))?.action,
  );
  const chosen = [...others, SKIP].find(({ action }) => action === chosenName);
  const [showsNote, setShowsNote] = useState(Boolean(answering.note));

  if (!answering.mayAnswer)
    return <Notice action={<AskAgentButton />}>{t(canWrite ? "notYours" : "viewerOnly")}</Notice>;

  function submit(action: FormAction) {
    const sent = flushSync(() => answering.submit(action));
    if (!sent) focusFirstFault(cardAround(area.current));
  }

  function reveal(change: () => void, selector: string) {
    flushSync(change);
    area.current?.querySelector<HTMLElement>(selector)?.focus();
  }

  function begin(action: FormAction) {
    answering.forgetFaults();
    reveal(() => choose(action.action), "[data-step] :is(textarea, input), [data-submit]");
  }

  function goBack() {
    answering.forgetFaults();
    choose(undefined);
    cardAround(area.current)?.focus();
  }

  const offered = chosen ?? (approved ? undefined : first);
  return (
    <div ref={area} className="flex flex-col gap-3">
      {approved && <Notice tone="success">{t("youApproved")}</Notice>}
      {chosen && (
        <div data-step className="flex flex-col gap-3 empty:hidden">
          {ownFields(chosen).map((field) => (
            <CardField key={field.name} answering={answering} field={field} />
          ))}
        </div>
      )}
      {showsNote && <CardField answering={answering} field={NOTE} />}
      {faults.size > 0 && <Notice tone="danger">{t("invalid", { count: faults.size })}</Notice>}
      <ErrorNotice error={answering.error} />
      <div className="flex flex-wrap items-center gap-2">
        {offered && (
          // The second click of a double click may land on a button that the first one brought here.
          <KeyedButton
            key={offered.action}
            data-submit
            data-key={chosen ? undefined : "a"}
            variant={offered.tone}
            hint={chosen ? SUBMIT_KEYS : "A"}
            busy={busy}
            disabled={awaitsDocument && !chosen}
            onClick={(event) => event.detail <= 1 && submit(offered)}
          >
            {busy ? t("sending") : offered.label}
          </KeyedButton>
        )}
        {chosen ? (
          <KeyedButton data-key="Escape" hint="Esc" disabled={busy} onClick={goBack}>
            {t("back")}
          </KeyedButton>
        ) : (
          others.map((action) => {
            const key = action.tone === "danger" ? "r" : undefined;
            return (
              <KeyedButton
                key={action.action}
                data-key={key}
                hint={key?.toUpperCase()}
                disabled={busy}
                onClick={() => begin(action)}
              >
                {action.label}
              </KeyedButton>
            );
          })
        )}
        <div className="-mr-2 ml-auto flex">
          <AskAgentButton />
          <Button
            data-key="n"
            variant="ghost"
            size="sm"
            icon={MessageSquarePlus}
            onClick={() => reveal(() => setShowsNote(true), `[data-field="${NOTE.name}"] textarea`)}
          >
            <span className="max-sm:sr-only">{t("addNote")}</span>
          </Button>
          {!chosen && (
            <Button variant="ghost" size="sm" disabled={busy} onClick={() => begin(SKIP)}>
              {t("skip")}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
