import { AskthreadError } from "@askthread/client";
import type { MyIdentity } from "@askthread/shared";
import { useApi, useWrite } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { Row, Rows, Section } from "../components/section.tsx";
import { defineStrings } from "../i18n/define-strings.ts";
import { ProviderButton } from "../session/provider-button.tsx";
import { rememberPath } from "../session/return-path.ts";

const t = defineStrings("singleSignOn", {
  en: {
    title: "Single sign-on",
    connected: "Connected",
    connectedAs: "Connected as {{email}}",
    notConnected: "Connect your account, and sign in with it from then on.",
    connect: "Connect",
    disconnect: "Disconnect",
    bound:
      "To disconnect, first sign in with a link from “askthread login”. Whoever runs the server can get you one.",
  },
  ja: {
    title: "シングルサインオン",
    connected: "連携済み",
    connectedAs: "{{email}}と連携済み",
    notConnected: "アカウントを連携すると、次回からそれでサインインできます。",
    connect: "連携する",
    disconnect: "連携を解除",
    bound:
      "連携を解除するには、「askthread login」のリンクでサインインしてください。リンクはサーバーの管理者から受け取れます。",
  },
});

function describe({ linked }: MyIdentity): string {
  if (!linked) return t("notConnected");
  return linked.email ? t("connectedAs", { email: linked.email }) : t("connected");
}

/** Nothing, on a server that has no provider. */
export function SingleSignOn() {
  const { data } = useApi("GET /me/sso");
  const disconnect = useWrite((api) => api("DELETE /me/sso"));
  if (!data?.provider) return null;
  const isBound = disconnect.error instanceof AskthreadError && disconnect.error.status === 403;
  return (
    <Section title={t("title")}>
      <Rows>
        <Row title={data.provider} help={describe(data)}>
          {data.linked ? (
            <Button busy={disconnect.isPending} onClick={() => disconnect.mutate()}>
              {t("disconnect")}
            </Button>
          ) : (
            <ProviderButton connects onClick={rememberPath}>
              {t("connect")}
            </ProviderButton>
          )}
        </Row>
      </Rows>
      {isBound ? <Notice tone="neutral">{t("bound")}</Notice> : <ErrorNotice error={disconnect.error} />}
    </Section>
  );
}
