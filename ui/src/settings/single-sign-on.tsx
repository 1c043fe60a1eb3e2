import type { MyIdentity } from "@askthread/shared";
import { useApi } from "../api/hooks.ts";
import { ConfirmButton } from "../components/dialog.tsx";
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
    question: "Disconnect from {{provider}}?",
    consequence: "Browsers that came in through it, or by your own sign-in code, are signed out.",
  },
  ja: {
    title: "シングルサインオン",
    connected: "連携済み",
    connectedAs: "{{email}}と連携済み",
    notConnected: "アカウントを連携すると、次回からそれでサインインできます。",
    connect: "連携する",
    disconnect: "連携を解除",
    question: "{{provider}}との連携を解除しますか？",
    consequence: "この連携や、あなたのサインイン用コードでサインインしたブラウザは、サインアウトされます。",
  },
});

function describe({ linked }: MyIdentity): string {
  if (!linked) return t("notConnected");
  return linked.email ? t("connectedAs", { email: linked.email }) : t("connected");
}

/** Nothing, on a server that has no provider. */
export function SingleSignOn() {
  const { data } = useApi("GET /me/sso");
  if (!data?.provider) return null;
  return (
    <Section title={t("title")}>
      <Rows>
        <Row title={data.provider} help={describe(data)}>
          {data.linked ? (
            <ConfirmButton
              size="md"
              label={t("disconnect")}
              question={t("question", { provider: data.provider })}
              consequence={t("consequence")}
              onConfirm={(api) => api("DELETE /me/sso")}
            />
          ) : (
            <ProviderButton connects onClick={rememberPath}>
              {t("connect")}
            </ProviderButton>
          )}
        </Row>
      </Rows>
    </Section>
  );
}
