import type { IssueDetail } from "@askthread/shared";
import { useParams } from "wouter";
import { useApi } from "../api/hooks.ts";
import { Loaded } from "../components/loaded.tsx";
import { Crumb, Page } from "../components/page.tsx";
import { Segmented } from "../components/segmented.tsx";
import { Time } from "../components/time.tsx";
import { useUrlChoice } from "../components/use-url-state.ts";
import { useIssue } from "../issues/use-issues.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useCompanyOf, useSession } from "../session/session.ts";
import { Editor } from "./editor.tsx";
import { History } from "./history.tsx";
import { t } from "./strings.ts";

function DocumentView({ issue, documentKey }: { issue: IssueDetail; documentKey: string }) {
  const { canWrite } = useSession();
  const tabs = canWrite ? (["read", "edit", "history"] as const) : (["read", "history"] as const);
  const [tab, setTab] = useUrlChoice("tab", tabs);
  const address = { issue: issue.id, key: documentKey };
  const exists = issue.documentSummaries.some(({ key }) => key === documentKey);
  const stored = useApi("GET /issues/:issue/documents/:key", {
    ...address,
    live: [{ issueId: issue.id }],
    enabled: exists || !canWrite,
  });
  useCompanyOf(issue);

  const read = () => setTab("read");
  if (!exists && canWrite) return <Editor address={address} onDone={read} />;

  return (
    <Loaded query={stored}>
      {(latest) => (
        <>
          <div className="mb-4 flex flex-wrap items-center justify-between gap-2">
            <Segmented
              label={t("view")}
              value={tab}
              options={tabs.map((value) => ({ value, label: t(value) }))}
              onValue={setTab}
            />
            <p className="text-muted text-sm">
              {t("revision", { number: latest.latestRevisionNumber })} · <Time at={latest.updatedAt} />
            </p>
          </div>
          {tab === "read" && <Markdown text={latest.body} className="panel p-4 md:p-6" />}
          {tab === "edit" && <Editor address={address} latest={latest} onDone={read} />}
          {tab === "history" && <History latest={latest} />}
        </>
      )}
    </Loaded>
  );
}

export default function DocumentPage() {
  const { issue: address, key } = useParams<{ issue: string; key: string }>();
  const issue = useIssue(address);
  const title = issue.data?.documentSummaries.find((each) => each.key === key)?.title || key;
  return (
    <Page
      title={title}
      lead={<Crumb href={`/issues/${encodeURIComponent(address)}`}>{issue.data?.identifier}</Crumb>}
    >
      <Loaded query={issue}>{(data) => <DocumentView issue={data} documentKey={key} />}</Loaded>
    </Page>
  );
}
