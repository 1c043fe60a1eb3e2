import { AUDIT_FORMATS, type AuditFormat } from "@askthread/shared";
import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "../components/button.tsx";
import { Dialog, DialogButtons } from "../components/dialog.tsx";
import { DownloadNotice, useDownload } from "../components/download.tsx";
import { Field, optionsOf, Select } from "../components/form.tsx";
import { useSession } from "../session/session.ts";
import { formatPeriod, type Period, timeZone } from "./period.ts";
import { t } from "./strings.ts";

export function ExportDialog({ period, onClose }: { period?: Period; onClose(): void }) {
  const companyId = useSession().company.id;
  const [format, setFormat] = useState<AuditFormat>("csv");
  const [extent, setExtent] = useState(period ? "period" : "whole");
  const download = useDownload(onClose);
  const query = { format, timeZone, ...(extent === "period" && period) };
  return (
    <Dialog title={t("export")} help={t("exportHelp")} staysOnOutsideClick={download.busy} onClose={onClose}>
      <Field label={t("period")}>
        <Select value={extent} onValue={setExtent}>
          {period && <option value="period">{formatPeriod(period)}</option>}
          <option value="whole">{t("wholeLog")}</option>
        </Select>
      </Field>
      <Field label={t("format")}>
        <Select value={format} onValue={setFormat}>
          {optionsOf(AUDIT_FORMATS.toReversed(), t)}
        </Select>
      </Field>
      <DownloadNotice outcome={download.outcome} />
      <DialogButtons>
        <Button
          variant="primary"
          icon={Download}
          busy={download.busy}
          onClick={() => download.start("GET /companies/:companyId/activity/export", { companyId, query })}
        >
          {t("download")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
