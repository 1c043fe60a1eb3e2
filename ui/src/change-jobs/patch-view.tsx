import type { JobAttempt } from "@askthread/shared";
import { useQuery } from "@tanstack/react-query";
import { client } from "../api/http.ts";
import { Loaded } from "../components/loaded.tsx";
import { Output } from "./fold.tsx";
import { filesOf } from "./patch-files.ts";
import { t } from "./strings.ts";

const PATCH = "GET /change-jobs/:jobId/patch";

const LINE_LOOKS: Record<string, string> = {
  "+": "bg-success-soft text-success",
  "-": "bg-danger-soft text-danger",
  "@": "text-muted",
};

export function PatchView({ jobId, attempt }: { jobId: string; attempt: JobAttempt }) {
  const patch = useQuery({
    queryKey: [PATCH, attempt.id],
    async queryFn() {
      const parts: BlobPart[] = [];
      for await (const part of client.download(PATCH, { jobId, query: { attempt: attempt.number } }))
        parts.push(part as BlobPart);
      return filesOf(await new Blob(parts).text());
    },
    meta: { immutable: true },
    staleTime: "static",
    refetchInterval: false,
  });

  return (
    <Loaded query={patch}>
      {(files) =>
        files.map(({ path, notes, runs }, index) => (
          <div key={index} className="flex flex-col gap-1">
            <code className="font-medium text-xs">{path}</code>
            {notes && <code className="whitespace-pre-wrap text-muted text-xs">{notes}</code>}
            <Output label={path}>
              {runs.length === 0 && t("noText")}
              {runs.map(({ sign, text }, run) => (
                <code key={run} className={`block ${LINE_LOOKS[sign] ?? ""}`}>
                  {text}
                </code>
              ))}
            </Output>
          </div>
        ))
      }
    </Loaded>
  );
}
