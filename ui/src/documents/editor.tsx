import type { IssueDocument } from "@askthread/shared";
import { useApi, useWrite } from "../api/hooks.ts";
import { queryClient } from "../api/query-client.ts";
import { Button } from "../components/button.tsx";
import { Field, Form, Input, Textarea } from "../components/form.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { TextDiff } from "../components/text-diff.tsx";
import { useDraft } from "../drafts/use-draft.ts";
import { t } from "./strings.ts";

type Edit = { title: string; body: string; changeSummary: string; baseRevisionId?: string };

function Conflict({ baseId, latest }: { baseId?: string; latest: IssueDocument }) {
  const base = useApi("GET /issues/:issue/documents/:key/revisions/:revisionId", {
    issue: latest.issueId,
    key: latest.key,
    revisionId: baseId ?? "-",
    immutable: true,
    enabled: Boolean(baseId),
  });
  return (
    <>
      <Notice tone="warning">{t("conflict", { number: latest.latestRevisionNumber })}</Notice>
      {!base.isLoading && (
        <Scrollable className="max-h-72 rounded-lg border">
          <TextDiff before={base.data?.body ?? ""} after={latest.body} />
        </Scrollable>
      )}
    </>
  );
}

type Props = { address: { issue: string; key: string }; latest?: IssueDocument; onDone(): void };

/** Edits the document at `address`, or writes its first revision. */
export function Editor({ address, latest, onDone }: Props) {
  const [draft, setDraft] = useDraft<Edit>(`document:/issues/${address.issue}/documents/${address.key}`);
  const edit = draft ?? {
    title: latest?.title ?? "",
    body: latest?.body ?? "",
    changeSummary: "",
    baseRevisionId: latest?.latestRevisionId,
  };
  const change = (fields: Partial<Edit>) => setDraft({ ...edit, ...fields });

  function finish() {
    setDraft(undefined);
    onDone();
  }

  const save = useWrite(async (api, baseRevisionId?: string) => {
    try {
      await api("PUT /issues/:issue/documents/:key", { ...address, body: { ...edit, baseRevisionId } });
    } catch (error) {
      // If that was a conflict, the newer revision is needed to show it.
      void queryClient.invalidateQueries();
      throw error;
    }
    finish();
  });
  const newer = latest?.latestRevisionId === edit.baseRevisionId || save.isPending ? undefined : latest;

  return (
    <Form onSubmit={() => save.mutate(edit.baseRevisionId)}>
      <Field label={t("title")}>
        <Input maxLength={200} value={edit.title} onValue={(title) => change({ title })} />
      </Field>
      <Field label={t("body")} help={t("bodyHelp")}>
        <Textarea
          className="min-h-64 font-mono text-sm"
          value={edit.body}
          onValue={(body) => change({ body })}
        />
      </Field>
      {latest && (
        <Field label={t("changeSummary")}>
          <Input
            maxLength={500}
            value={edit.changeSummary}
            onValue={(changeSummary) => change({ changeSummary })}
          />
        </Field>
      )}
      {newer ? <Conflict baseId={edit.baseRevisionId} latest={newer} /> : <ErrorNotice error={save.error} />}
      <div className="flex flex-wrap justify-end gap-2">
        {draft && <Button onClick={finish}>{t("discard")}</Button>}
        {newer ? (
          <Button key="over" variant="danger" onClick={() => save.mutate(newer.latestRevisionId)}>
            {t("saveOver", { number: newer.latestRevisionNumber })}
          </Button>
        ) : (
          <Button type="submit" variant="primary" disabled={!draft} busy={save.isPending}>
            {t("save")}
          </Button>
        )}
      </div>
    </Form>
  );
}
