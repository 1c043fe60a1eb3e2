import type { InvitePreview } from "@askthread/shared";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, useSyncExternalStore } from "react";
import { useApi } from "../api/hooks.ts";
import { api } from "../api/http.ts";
import { isSignedOut } from "../api/query-client.ts";
import { Button } from "../components/button.tsx";
import { Field, Form, Input } from "../components/form.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { Doorway } from "./doorway.tsx";
import { ProviderButton, useProvider } from "./provider-button.tsx";
import { enterBoard } from "./return-path.ts";
import { t } from "./strings.ts";

function JoinForm({ token, invite }: { token: string; invite: InvitePreview }) {
  const me = useApi("GET /me", { immutable: true });
  const { provider, isFetched } = useProvider();
  const offered = me.data ? null : provider;
  const [name, setName] = useState("");
  const join = useMutation({
    mutationFn: () => api("POST /auth/accept-invite", { body: { token, name: me.data ? undefined : name } }),
    onSuccess: enterBoard,
  });
  return (
    <Doorway
      title={t("inviteTitle", { company: invite.companyName })}
      help={`${t("inviteHelp")} ${t(`invited_${invite.role}`)}`}
    >
      {me.isFetched && offered && (
        <>
          <ProviderButton variant="primary" invite={token}>
            {t("joinWith", { provider: offered })}
          </ProviderButton>
          <p className="mt-2 border-t pt-4 text-muted text-sm">{t("orName")}</p>
        </>
      )}
      {me.isFetched && isFetched && (
        <Form onSubmit={join.mutate}>
          {!me.data && (
            <Field label={t("yourName")}>
              <Input required maxLength={160} autoComplete="name" value={name} onValue={setName} />
            </Field>
          )}
          <ErrorNotice error={join.error} />
          <Button type="submit" variant={offered ? "secondary" : "primary"} busy={join.isPending}>
            {me.data ? t("joinAs", { name: me.data.name }) : t("join")}
          </Button>
        </Form>
      )}
      {me.isFetched && !me.data && <p className="text-muted text-sm">{t("joinedBefore")}</p>}
    </Doorway>
  );
}

// A fresh link pasted over a spent one changes only the fragment.
function onNewFragment(notify: () => void) {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

export default function InvitePage() {
  const token = useSyncExternalStore(onNewFragment, () => location.hash.slice(1));
  const { data, error } = useQuery({
    queryKey: ["POST /auth/preview-invite", token],
    queryFn: () => api("POST /auth/preview-invite", { body: { token } }),
    staleTime: "static",
    refetchInterval: false,
  });
  if (data) return <JoinForm token={token} invite={data} />;
  if (!error) return null;
  const spent = !token || isSignedOut(error);
  return (
    <Doorway title={t("inviteFailed")} help={spent ? t("inviteSpent") : undefined}>
      {!spent && <ErrorNotice error={error} />}
      {spent && <p className="text-muted text-sm">{t("joinedBefore")}</p>}
      <a href="/" className="link self-start">
        {t("toBoard")}
      </a>
    </Doorway>
  );
}
