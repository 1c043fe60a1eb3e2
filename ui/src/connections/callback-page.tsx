import { useEffect, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../api/http.ts";
import { buttonClass } from "../components/button.tsx";
import { Loading } from "../components/loaded.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { Page } from "../components/page.tsx";
import { t } from "./strings.ts";

/** Where an OAuth provider sends the browser back. No GET decides anything, so this page posts what it got. */
export default function CallbackPage() {
  const [, navigate] = useLocation();
  const [error, setError] = useState<Error | null>(null);
  const posted = useRef(false);
  useEffect(() => {
    // A code works once.
    if (posted.current) return;
    posted.current = true;
    api("POST /connections/callback", { body: { query: location.search } }).then(
      (card) => navigate(`/cards/${card.id}`, { replace: true }),
      setError,
    );
  }, [navigate]);

  const back = (
    <Link href="/" className={buttonClass({ size: "sm" })}>
      {t("toInbox")}
    </Link>
  );
  return (
    <Page title={t("finishing")}>{error ? <ErrorNotice error={error} action={back} /> : <Loading />}</Page>
  );
}
