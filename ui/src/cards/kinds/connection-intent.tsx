import {
  type AccessRequest,
  type AnyInteraction,
  type ChoiceField,
  type Consent,
  type FormAction,
  type Interaction,
  type Service,
  textValue,
} from "@askthread/shared";
import { Plug } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/hooks.ts";
import { api } from "../../api/http.ts";
import { buttonClass } from "../../components/button.tsx";
import { Field, Input } from "../../components/form.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { Notice } from "../../components/notice.tsx";
import { t } from "../../connections/strings.ts";
import { useNames, useSession } from "../../session/session.ts";
import { CardActions } from "../card-actions.tsx";
import { CardFields } from "../card-fields.tsx";
import type { PendingProps } from "../kind-components.tsx";

const NEW = "new";
const CONNECTION = ":connection";

function ConsentNotice({ consent, name }: { consent: Consent; name: string }) {
  const { state, detail } = consent;
  return (
    <Notice tone={state === "authorizing" ? "neutral" : "warning"}>
      {t(state, { name })}
      {detail && <span className="block">{detail}</span>}
    </Notice>
  );
}

/** Until an owner sets the service up, the request can only be declined. */
function NotSetUp({ card, answering }: PendingProps) {
  const { isOwner } = useSession();
  const slug = (card as Interaction<"connection_intent">).payload.serviceSlug;
  const actions = answering.form.actions.filter((action) => !action.boardOnly);
  const declining = { ...answering, form: { ...answering.form, actions } };
  const setUp = (
    <Link href={`/settings/connections?add=${slug}`} className={buttonClass({ size: "sm" })}>
      {t("addService")}
    </Link>
  );
  return (
    <>
      <Notice tone="warning" action={isOwner && setUp}>
        {t("notSetUp", { slug })}
      </Notice>
      <CardFields answering={declining} />
      <CardActions card={card} answering={declining} />
    </>
  );
}

function Connect({
  card,
  answering,
  service,
  connections,
  consent,
}: PendingProps & AccessRequest & { service: Service }) {
  const nameOf = useNames();
  // Fixed at first sight, so that a connection made meanwhile doesn't take away the key being typed.
  const [suggested] = useState(connections[0]?.id ?? NEW);
  const drafted = textValue(answering.values[CONNECTION]);
  const picked = drafted === NEW ? NEW : (connections.find(({ id }) => id === drafted)?.id ?? suggested);
  // Not in the card's draft, which is saved in the browser.
  const [apiKey, setApiKey] = useState("");
  const way = picked === NEW ? service.auth.type : "existing";
  const { note } = answering;

  async function connect(): Promise<AnyInteraction> {
    const interactionId = card.id;
    if (way === "existing" || way === "api_key") {
      const body = way === "existing" ? { connectionId: picked, note } : { apiKey, note };
      return api("POST /connection-intents/:interactionId/complete", { interactionId, body });
    }
    const { authorizationUrl } = await api("POST /connection-intents/:interactionId/authorize", {
      interactionId,
      body: { note },
    });
    location.assign(authorizationUrl);
    return card;
  }

  function submit(action: FormAction): boolean {
    if (!action.boardOnly) return answering.submit(action);
    void answering.send(connect);
    return true;
  }

  const label = way === "oauth2" ? t("signIn", { name: service.name }) : t("grant");
  const actions = answering.form.actions.map((action) =>
    action.boardOnly ? { ...action, label, sends: [CONNECTION] } : action,
  );
  const options = [
    ...connections.map(({ id, name, createdByUserId }) => ({
      id,
      label: name,
      description: t("connectedBy", { name: nameOf(createdByUserId) }),
    })),
    { id: NEW, label: t("newConnection") },
  ];
  const choice: ChoiceField = { type: "choice", name: CONNECTION, options, required: true };
  const fields = connections.length > 0 ? [choice, ...answering.form.fields] : answering.form.fields;
  const connecting = {
    ...answering,
    form: { ...answering.form, fields, actions },
    values: { ...answering.values, [CONNECTION]: picked },
    submit,
  };

  return (
    <>
      <div className="flex gap-2 rounded-lg border bg-subtle px-3 py-2 text-sm">
        <Plug className="mt-0.5 text-muted" />
        <div className="min-w-0">
          <span className="mr-2 font-medium">{service.name}</span>
          <code className="text-xs">{service.baseUrl}</code>
          <p className="text-muted">{t("reach", { agent: nameOf(card.createdByAgentId) })}</p>
        </div>
      </div>
      {consent && <ConsentNotice consent={consent} name={nameOf(consent.userId)} />}
      <CardFields answering={connecting} />
      <fieldset disabled={!answering.mayAnswer} className="empty:hidden">
        {way === "api_key" && (
          <Field label={t("apiKey")} help={t("apiKeyHelp")}>
            <Input type="password" autoComplete="off" value={apiKey} onValue={setApiKey} />
          </Field>
        )}
      </fieldset>
      <CardActions card={card} answering={connecting} />
    </>
  );
}

export function Pending(props: PendingProps) {
  const request = useApi("GET /connection-intents/:interactionId", {
    interactionId: props.card.id,
    live: [{ scope: "connections" }],
  });
  return (
    <Loaded query={request}>
      {({ service, ...rest }) =>
        service ? <Connect {...props} {...rest} service={service} /> : <NotSetUp {...props} />
      }
    </Loaded>
  );
}

export function Settled() {
  return (
    <Link href="/settings/connections" className="link self-start text-sm">
      {t("manage")}
    </Link>
  );
}
