import { useEffect, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../api/http.ts";
import { buttonClass } from "../components/button.tsx";
import { Loading } from "../components/loaded.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { Page } from "../components/page.tsx";
import { useSession } from "../session/session.ts";
import { cardOfConsent } from "./consent-card.ts";
import { t } from "./strings.ts";

async function finish(myId: string) {
  try {
    return await api("POST /connections/callback", { body: { query: location.search } });
  } catch (error) {
    // After a lost reply or a reload, it has worked although this try failed.
    const interactionId = cardOfConsent();
    const card = interactionId && (await api("GET /interactions/:interactionId", { interactionId }));
    if (card && card.status === "accepted" && card.resolvedByUserId === myId) return card;
    throw error;
  }
}

/** Where an OAuth provider sends the browser back. No GET decides anything, so this page posts what it got. */
export default function CallbackPage() {
  const [, navigate] = useLocation();
  const myId = useSession().me.id;
  const [error, setError] = useState<Error | null>(null);
  const posted = useRef(false);
  useEffect(() => {
    // A code works once.
    if (posted.current) return;
    posted.current = true;
    finish(myId).then((card) => navigate(`/cards/${card.id}`, { replace: true }), setError);
  }, [navigate, myId]);

  const cardId = cardOfConsent();
  const back = (
    <Link href={cardId ? `/cards/${cardId}` : "/"} className={buttonClass({ size: "sm" })}>
      {t(cardId ? "toCard" : "toInbox")}
    </Link>
  );
  return (
    <Page title={t("finishing")}>{error ? <ErrorNotice error={error} action={back} /> : <Loading />}</Page>
  );
}
