import { CopyBox } from "../components/copy-box.tsx";
import { t } from "./strings.ts";

/** How someone who is signed out gets a link. */
export function WaysIn() {
  return (
    <div className="flex flex-col gap-4">
      <p className="text-muted">{t("signInAsMember")}</p>
      <p className="text-muted">{t("signInHow")}</p>
      <CopyBox label={t("command")} text="askthread login" />
      <p className="text-muted text-sm">{t("signInOthers")}</p>
    </div>
  );
}
