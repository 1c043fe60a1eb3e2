import { kinds } from "@askthread/shared";
import { use, useState } from "react";
import { useApi } from "../api/hooks.ts";
import { Button } from "../components/button.tsx";
import { namedOptions, SearchInput, Select } from "../components/form.tsx";
import { Notice } from "../components/notice.tsx";
import { Page, WaitingCount } from "../components/page.tsx";
import { Segmented } from "../components/segmented.tsx";
import { useDebounced } from "../components/use-debounced.ts";
import { useUrlState } from "../components/use-url-state.ts";
import { locale } from "../i18n/define-strings.ts";
import { useAgents } from "../session/session.ts";
import { ApprovedCards, SettledCards, UnheardCards, useUnheard } from "./card-lists.tsx";
import { t } from "./strings.ts";
import { WaitingCards } from "./waiting-cards.tsx";

function UnheardNotice({ onReview }: { onReview(): void }) {
  const { data, hasNextPage } = useUnheard();
  if (!data?.length) return null;
  const review = (
    <Button size="sm" onClick={onReview}>
      {t("review")}
    </Button>
  );
  return (
    <Notice tone="warning" action={review} className="mx-1 mb-3">
      {t(hasNextPage ? "unheardMany" : "unheardCount", { count: data.length })}
    </Notice>
  );
}

const Counted = ({ label, count }: { label: string; count: number }) => (
  <>
    {label} {count > 0 && <span className="text-muted tabular-nums">{count}</span>}
  </>
);

/** How many cards I have approved that wait for other approvers. */
function useApprovedCount(): number {
  const { data } = useApi("GET /companies/:companyId/interactions/count", {
    query: { for: "approved" },
    live: [{ scope: "interaction" }],
  });
  return data?.count ?? 0;
}

export default function InboxPage() {
  const waiting = use(WaitingCount);
  const approved = useApprovedCount();
  const { data: agents = [] } = useAgents();
  const [tab, setTab] = useUrlState("tab", "waiting");
  const [agentId, setAgentId] = useUrlState("agent");
  const [kind, setKind] = useUrlState("kind");
  const [text, setText] = useState("");
  const q = useDebounced(text.trim());
  const filter = { agentId: agentId || undefined, kind: kind || undefined, q: q || undefined };

  const tabs = [
    { value: "waiting", label: <Counted label={t("waiting")} count={waiting} /> },
    ...(approved > 0 || tab === "approved"
      ? [{ value: "approved", label: <Counted label={t("approved")} count={approved} /> }]
      : []),
    { value: "settled", label: t("settled") },
    ...(tab === "unheard" ? [{ value: "unheard", label: t("unheard") }] : []),
  ];

  return (
    <Page
      title={t("title")}
      actions={<Segmented label={t("show")} value={tab} options={tabs} onValue={setTab} />}
    >
      {tab === "unheard" ? (
        <UnheardCards />
      ) : (
        <>
          <search className="mx-1 mb-3 grid grid-cols-2 gap-2 sm:grid-cols-[1fr_10rem_10rem]">
            <SearchInput label={t("search")} value={text} onValue={setText} className="max-sm:col-span-2" />
            <Select aria-label={t("agent")} value={agentId} onValue={setAgentId}>
              <option value="">{t("everyAgent")}</option>
              {namedOptions(agents)}
            </Select>
            <Select aria-label={t("kind")} value={kind} onValue={setKind}>
              <option value="">{t("everyKind")}</option>
              {namedOptions(kinds.map(({ name, words }) => ({ id: name, name: words[locale].name })))}
            </Select>
          </search>
          <UnheardNotice onReview={() => setTab("unheard")} />
          {tab === "settled" ? (
            <SettledCards filter={filter} />
          ) : tab === "approved" ? (
            <ApprovedCards filter={filter} />
          ) : (
            <WaitingCards key={JSON.stringify(filter)} filter={filter} />
          )}
        </>
      )}
    </Page>
  );
}
