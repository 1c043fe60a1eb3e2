import type { Issue } from "@askthread/shared";
import { useState } from "react";
import { useApi, useWrite } from "../api/hooks.ts";
import { Kbd } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Checkbox, Form, Textarea } from "../components/form.tsx";
import { SUBMIT_KEYS } from "../components/keys.ts";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { useDraft } from "../drafts/use-draft.ts";
import { t } from "./strings.ts";

export function Composer({ issue }: { issue: Issue }) {
  const [body = "", setBody] = useDraft<string>(`comment:${issue.id}`);
  const [keepOpen, setKeepOpen] = useState(false);
  const effect = useApi("GET /issues/:issue/comment-effect", {
    issue: issue.id,
    live: [{ issueId: issue.id }],
  });
  const count = effect.data?.supersedes ?? 0;
  const written = body.trim() !== "";

  const send = useWrite(async (api) => {
    // With no warning on screen, a card that arrived a moment ago must not be superseded unseen.
    await api("POST /issues/:issue/comments", {
      issue: issue.id,
      body: { body, keepPending: keepOpen || count === 0 },
    });
    setBody(undefined);
    setKeepOpen(false);
  });

  return (
    <Form className="mt-3 flex flex-col gap-2" onSubmit={send.mutate}>
      <Textarea
        aria-label={t("comment")}
        placeholder={t("commentPlaceholder")}
        className="min-h-20 rounded-xl px-4 py-3 shadow-card"
        readOnly={send.isPending && written}
        value={body}
        onValue={setBody}
      />
      {written && count > 0 && (
        <Notice
          tone={keepOpen ? "neutral" : "warning"}
          action={<Checkbox label={t("keepOpen", { count })} checked={keepOpen} onChecked={setKeepOpen} />}
        >
          {t(keepOpen ? "staysOpen" : "supersedes", { count })}
        </Notice>
      )}
      <ErrorNotice error={send.error} />
      <Button
        type="submit"
        variant="primary"
        className="self-end"
        disabled={!written}
        busy={send.isPending && written}
      >
        {t("comment")}
        <span aria-hidden className="key-hint -mr-1">
          <Kbd>{SUBMIT_KEYS}</Kbd>
        </span>
      </Button>
    </Form>
  );
}
