import type { SignedIn } from "@askthread/shared";
import { lazy, type ReactNode, useMemo, useState } from "react";
import { ShownCompany, useApi } from "../api/hooks.ts";
import { isSignedOut } from "../api/query-client.ts";
import { Loaded } from "../components/loaded.tsx";
import { DraftOwner } from "../drafts/use-draft.ts";
import { Doorway } from "./doorway.tsx";
import { type Session, SessionContext } from "./session.ts";
import { t } from "./strings.ts";

const SignedOut = lazy(() => import("./signed-out.tsx"));

const COMPANY_KEY = "askthread:company";

function WithSession({ me, children }: { me: SignedIn; children: ReactNode }) {
  const [chosenId, setChosenId] = useState(() => localStorage.getItem(COMPANY_KEY));
  const session = useMemo((): Session | undefined => {
    const company = me.companies.find(({ id }) => id === chosenId) ?? me.companies[0];
    if (!company) return undefined;
    return {
      me,
      company,
      isOwner: company.role === "owner",
      canWrite: company.role !== "viewer",
      switchCompany(companyId) {
        localStorage.setItem(COMPANY_KEY, companyId);
        setChosenId(companyId);
      },
    };
  }, [me, chosenId]);

  if (!session) return <Doorway title={t("noCompany")} help={t("noCompanyHelp")} />;
  return (
    <SessionContext key={session.company.id} value={session}>
      <ShownCompany value={session.company.id}>
        <DraftOwner value={me.id}>{children}</DraftOwner>
      </ShownCompany>
    </SessionContext>
  );
}

/** Draws its children for a signed-in person, and the way in for anyone else. */
export function SessionGate({ children }: { children: ReactNode }) {
  const me = useApi("GET /me", { live: [{ scope: "members" }, { scope: "company" }] });
  if (isSignedOut(me.error)) return <SignedOut />;
  if (me.data) return <WithSession me={me.data}>{children}</WithSession>;
  return (
    <main className="mx-auto max-w-md p-6 pt-32">
      <Loaded query={me}>{() => null}</Loaded>
    </main>
  );
}
