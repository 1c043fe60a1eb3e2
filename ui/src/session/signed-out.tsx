import { useEffect } from "react";
import { forgetReads } from "../api/query-client.ts";
import { Doorway } from "./doorway.tsx";
import { ProviderButton, useProvider } from "./provider-button.tsx";
import { rememberPath } from "./return-path.ts";
import { t } from "./strings.ts";
import { WaysIn } from "./ways-in.tsx";

export default function SignedOut({ hasEnded }: { hasEnded: boolean }) {
  useEffect(() => forgetReads("inactive"), []);
  const { provider, isFetched } = useProvider();
  if (!isFetched) return null;
  return (
    <Doorway title={t("signInTitle")} help={hasEnded ? t("signInEnded") : undefined}>
      {provider ? (
        <>
          <ProviderButton variant="primary" onClick={rememberPath}>
            {t("signInWith", { provider })}
          </ProviderButton>
          <details>
            <summary className="mb-3 cursor-pointer text-muted text-sm">{t("orLink")}</summary>
            <WaysIn />
          </details>
        </>
      ) : (
        <WaysIn />
      )}
    </Doorway>
  );
}
