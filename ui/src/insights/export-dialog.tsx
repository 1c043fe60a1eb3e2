import { AUDIT_FORMATS, type AuditFormat } from "@askthread/shared";
import { Download } from "lucide-react";
import { useState } from "react";
import { client } from "../api/http.ts";
import { buttonClass } from "../components/button.tsx";
import { Dialog, DialogButtons } from "../components/dialog.tsx";
import { Field, optionsOf, Select } from "../components/form.tsx";
import { useSession } from "../session/session.ts";
import { formatPeriod, type Period, timeZone } from "./period.ts";
import { t } from "./strings.ts";

export function ExportDialog({ period, onClose }: { period?: Period; onClose(): void }) {
  const companyId = useSession().company.id;
  const [format, setFormat] = useState<AuditFormat>("csv");
  const [extent, setExtent] = useState(period ? "period" : "whole");
  const query = { format, timeZone, ...(extent === "period" && period) };
  return (
    <Dialog title={t("export")} help={t("exportHelp")} onClose={onClose}>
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
      <DialogButtons>
        {/* A plain link, so that the browser streams the file to disk and the page never holds it. */}
        <a
          download
          href={client.urlOf("GET /companies/:companyId/activity/export", { companyId, query })}
          className={buttonClass({ variant: "primary" })}
          onClick={onClose}
        >
          <Download />
          {t("download")}
        </a>
      </DialogButtons>
    </Dialog>
  );
}
