import { useEffect, useRef, useState } from "react";
import { api } from "../api/http.ts";
import { Button } from "../components/button.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { Doorway } from "./doorway.tsx";
import { detailsOf } from "./refusal-details.ts";
import { enterBoard } from "./return-path.ts";
import { t } from "./strings.ts";

/** Where single sign-on sends the browser back. No GET decides anything, so this page posts what it got. */
export default function ProviderCallbackPage() {
  const [error, setError] = useState<Error | null>(null);
  const posted = useRef(false);
  useEffect(() => {
    // A code works once.
    if (posted.current) return;
    posted.current = true;
    api("POST /auth/sso/callback", { body: { query: location.search || "?" } }).then(
      enterBoard,
      (refusal) => {
        const { url } = detailsOf(refusal);
        if (url) location.replace(url);
        else setError(refusal);
      },
    );
  }, []);

  if (!error) return <Doorway title={t("signingIn")} />;
  return (
    <Doorway title={t("providerFailed")}>
      <ErrorNotice error={error} />
      <Button onClick={enterBoard}>{t("toBoard")}</Button>
    </Doorway>
  );
}
