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
import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/hooks.ts";
import { api } from "../../api/http.ts";
import { buttonClass } from "../../components/button.tsx";
import { Input } from "../../components/form.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { Notice } from "../../components/notice.tsx";
import { leaveForConsent } from "../../connections/consent-card.ts";
import { useOrigin } from "../../connections/origin.ts";
import { t } from "../../connections/strings.ts";
import { DraftField } from "../../drafts/draft-field.tsx";
import { type FormState, useForm } from "../../drafts/use-form.ts";
import { useNames, useSession } from "../../session/session.ts";
import { CardActions } from "../card-actions.tsx";
import { CardFields } from "../card-fields.tsx";
import type { PendingProps } from "../kind-components.tsx";
import { NOTE } from "../shell-fields.ts";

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

type Entered = { name: string; apiKey: string };

/** A key that was typed waits while the person looks at another page, but not once its card has ended. */
function useKeyDroppedAtEnd(interactionId: string, form: FormState<Entered>) {
  const latest = useRef(form);
  useEffect(() => {
    latest.current = form;
  });
  useEffect(
    () => () => {
      const { values, discard } = latest.current;
      if (!values.apiKey) return;
      api("GET /interactions/:interactionId", { interactionId }).then(
        ({ status }) => status === "pending" || discard(),
        () => {},
      );
    },
    [interactionId],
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
  const originOf = useOrigin();
  const interactionId = card.id;
  const { note } = answering;
  const form = useForm({
    name: `connect:${interactionId}`,
    blank: { name: consent?.entered?.name ?? "", apiKey: "" },
    secrets: ["apiKey"],
    async send(_, { values }) {
      // The card runs the request as its answer, and the form hears how it went too.
      let request: Promise<AnyInteraction> | undefined;
      await answering.send(() => {
        request = connect(values);
        return request;
      });
      return request;
    },
  });
  useKeyDroppedAtEnd(interactionId, form);

  // Fixed at first sight, so that a connection made meanwhile doesn't take away the key being typed.
  const [suggested] = useState(form.isChanged || consent?.entered ? NEW : (connections[0]?.id ?? NEW));
  const drafted = textValue(answering.values[CONNECTION]);
  const picked = drafted === NEW ? NEW : (connections.find(({ id }) => id === drafted)?.id ?? suggested);
  const way = picked === NEW ? service.auth.type : "existing";

  // The note left with the browser for a sign-in that didn't succeed.
  const returnedNote = useRef(consent?.entered?.note);
  useEffect(() => {
    if (returnedNote.current && !note) answering.setValue(NOTE.name, returnedNote.current);
    returnedNote.current = null;
  });

  async function connect({ name: typedName, apiKey }: Entered): Promise<AnyInteraction> {
    const name = typedName.trim() || undefined;
    if (way === "existing" || way === "api_key") {
      const body = way === "existing" ? { connectionId: picked, note } : { apiKey, name, note };
      return api("POST /connection-intents/:interactionId/complete", { interactionId, body });
    }
    const { authorizationUrl } = await api("POST /connection-intents/:interactionId/authorize", {
      interactionId,
      body: { name, note },
    });
    leaveForConsent(interactionId, authorizationUrl);
    return card;
  }

  function submit(action: FormAction): boolean {
    if (!action.boardOnly) return answering.submit(action);
    form.submit();
    return true;
  }

  const label = way === "oauth2" ? t("signIn", { name: service.name }) : t("grant");
  const actions = answering.form.actions.map((action) =>
    action.boardOnly ? { ...action, label, sends: [CONNECTION] } : action,
  );
  const options = [
    ...connections.map((each) => ({ id: each.id, label: each.name, description: originOf(each) })),
    { id: NEW, label: t("newConnection") },
  ];
  const choice: ChoiceField = { type: "choice", name: CONNECTION, options, required: true };
  const fields = connections.length > 0 ? [choice, ...answering.form.fields] : answering.form.fields;
  const connecting = {
    ...answering,
    form: { ...answering.form, fields, actions },
    values: { ...answering.values, [CONNECTION]: picked },
    error: form.faultsAreBesideFields && answering.error === form.error ? null : answering.error,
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
      {way !== "existing" && (
        <fieldset disabled={!answering.mayAnswer} className="flex min-w-0 flex-col gap-3">
          {way === "api_key" && (
            <DraftField form={form} name="apiKey" label={t("apiKey")} help={t("apiKeyHelp")}>
              <Input type="password" autoComplete="off" />
            </DraftField>
          )}
          <DraftField form={form} name="name" label={t("connectionName")} help={t("connectionNameHelp")}>
            <Input autoComplete="off" placeholder={service.name} />
          </DraftField>
        </fieldset>
      )}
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

export function Settled({ card }: { card: AnyInteraction }) {
  const { result } = card as Interaction<"connection_intent">;
  const grantedId = result?.outcome === "connected" ? result.connectionId : undefined;
  const connections = useApi("GET /companies/:companyId/connections", {
    live: [{ scope: "connections" }],
    enabled: Boolean(grantedId),
  });
  const granted = connections.data?.find(({ id }) => id === grantedId);
  const originOf = useOrigin();
  return (
    <>
      {granted && (
        <p className="text-sm">
          {t("grantedConnection", { name: granted.name })}
          <span className="block text-muted">{originOf(granted)}</span>
        </p>
      )}
      <Link href="/settings/connections" className="link self-start text-sm">
        {t("manage")}
      </Link>
    </>
  );
}
