import { type InvitePreview, type Me, outranks } from "@askthread/shared";
import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { api } from "../api/http.ts";
import { isSignedOut } from "../api/query-client.ts";
import { Button } from "../components/button.tsx";
import { Form, Input } from "../components/form.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";
import { useEdits } from "../drafts/use-edits.ts";
import { useForm } from "../drafts/use-form.ts";
import { sentences } from "../i18n/define-strings.ts";
import { Doorway } from "./doorway.tsx";
import { ProviderButton, useProvider } from "./provider-button.tsx";
import { enterBoard, forgetPath } from "./return-path.ts";
import { t } from "./strings.ts";
import { rememberCompany } from "./tab-company.ts";

function enterAs(me?: Me) {
  // For someone who is signed in, a remembered page is an old one, which may lead into another company.
  if (me) forgetPath();
  enterBoard();
}

function JoinForm({ token, invite, me }: { token: string; invite: InvitePreview; me?: Me }) {
  const { provider, isFetched } = useProvider();
  const offered = me ? null : provider;
  function enter() {
    rememberCompany(invite.companyId);
    enterAs(me);
  }
  // The token is a secret, so it has no part in the draft's name.
  const form = useForm({
    name: "join",
    blank: { name: "" },
    send(api, { values }) {
      // A reload after a lost reply can no longer read which company this was.
      rememberCompany(invite.companyId);
      return api("POST /auth/accept-invite", { body: { token, name: values.name || undefined } });
    },
    onDone: enter,
  });
  const held = me?.companies.find(({ id }) => id === invite.companyId)?.role;
  if (held && !outranks(invite.role, held)) {
    return (
      <Doorway title={t("alreadyTitle", { company: invite.companyName })} help={t(`already_${held}`)}>
        <Button variant="primary" onClick={enter}>
          {t("toBoard")}
        </Button>
      </Doorway>
    );
  }
  return (
    <Doorway
      title={t("inviteTitle", { company: invite.companyName })}
      help={sentences(t(held ? "raises" : "inviteHelp"), t(`invited_${invite.role}`))}
    >
      {offered && (
        <>
          <ProviderButton variant="primary" invite={token} onClick={() => rememberCompany(invite.companyId)}>
            {t("joinWith", { provider: offered })}
          </ProviderButton>
          <p className="mt-2 border-t pt-4 text-muted text-sm">{t("orName")}</p>
        </>
      )}
      {isFetched && (
        <Form onSubmit={form.submit}>
          {!me && (
            <DraftField form={form} name="name" label={t("yourName")}>
              <Input required autoComplete="name" />
            </DraftField>
          )}
          <DraftNotices form={form} />
          <Button type="submit" variant={offered ? "secondary" : "primary"} busy={form.busy}>
            {me ? t("joinAs", { name: me.name }) : t("join")}
          </Button>
        </Form>
      )}
      {!me && <p className="text-muted text-sm">{t("joinedBefore")}</p>}
    </Doorway>
  );
}

// A fresh link pasted over a spent one changes only the fragment.
function onNewFragment(notify: () => void) {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

function unlessSignedOut(error: unknown): undefined {
  if (!isSignedOut(error)) throw error;
}

async function readInvite(token: string, forgetName: () => void) {
  const [invite, me] = await Promise.all([
    token ? api("POST /auth/preview-invite", { body: { token } }).catch(unlessSignedOut) : undefined,
    api("GET /me").catch(unlessSignedOut),
  ]);
  // It may be this browser that used it, and never got the reply.
  const joined =
    token && !invite && (await api("POST /auth/accept-invite", { body: { token } }).catch(unlessSignedOut));
  if (joined) {
    forgetName();
    enterAs(me);
  }
  return { invite, me, hasJoined: Boolean(joined) };
}

export default function InvitePage() {
  const token = useSyncExternalStore(onNewFragment, () => location.hash.slice(1));
  const { discard } = useEdits("join");
  // Read once. Joining changes both, and the page must not then take the newcomer for an old member.
  const { data, error } = useQuery({
    queryKey: ["POST /auth/preview-invite", token],
    queryFn: () => readInvite(token, discard),
    staleTime: "static",
    refetchInterval: false,
  });
  const { invite, me, hasJoined } = data ?? {};
  if (invite) return <JoinForm key={token} token={token} invite={invite} me={me} />;
  if (hasJoined || (!data && !error)) return null;
  return (
    <Doorway title={t("inviteFailed")} help={data && t("inviteSpent")}>
      <ErrorNotice error={error} />
      {data && <p className="text-muted text-sm">{t("joinedBefore")}</p>}
      <a href="/" className="link self-start">
        {t("toBoard")}
      </a>
    </Doorway>
  );
}
