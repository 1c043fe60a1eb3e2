import type { SignedIn } from "@askthread/shared";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { forgetReads } from "../api/query-client.ts";
import type { Session } from "./session.ts";
import { rememberCompany, tabCompany } from "./tab-company.ts";

/** Which of my companies this tab shows. When I lose one, all that was read from it goes too. */
export function useShownCompany({ id: userId, companies }: SignedIn) {
  const [chosenId, switchCompany] = useState(tabCompany);
  const [removal, setRemoval] = useState<Session["removal"]>();
  const [, navigate] = useLocation();
  const company = companies.find(({ id }) => id === chosenId) ?? companies[0];
  const shownId = company?.id;

  useEffect(() => {
    if (!shownId) return;
    const remember = () => rememberCompany(shownId);
    remember();
    switchCompany(shownId);
    addEventListener("focus", remember);
    return () => removeEventListener("focus", remember);
  }, [shownId]);

  const last = useRef({ userId, companies, company });
  useEffect(() => {
    const before = last.current;
    last.current = { userId, companies, company };
    // Someone else has signed in, in another tab.
    if (before.userId !== userId) return forgetReads("all");
    const lost = before.companies.filter(({ id }) => !companies.some((kept) => kept.id === id));
    if (lost.length === 0) return;
    const wasShown = lost.find(({ id }) => id === before.company?.id);
    forgetReads(wasShown ? "all" : "inactive");
    if (!wasShown) return;
    setRemoval({ companyName: wasShown.name, dismiss: () => setRemoval(undefined) });
    // The same settings page of another company could be taken for the old one's.
    navigate("/", { replace: true });
  }, [userId, companies, company, navigate]);

  return { company, switchCompany, removal };
}
