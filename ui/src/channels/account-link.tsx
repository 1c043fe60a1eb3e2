import type { Channel } from "@askthread/shared";
import { ExternalLink, Link2 } from "lucide-react";
import { useWrite } from "../api/hooks.ts";
import { Badge } from "../components/badge.tsx";
import { Button, buttonClass } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { ConfirmButton, Dialog } from "../components/dialog.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { serviceName, t } from "./strings.ts";

type Props = { channel: Channel };

/** Drawn only while unlinked, so its dialog closes by itself once the bot has the code. */
function LinkButton({ channel }: Props) {
  const code = useWrite((api) =>
    api("POST /companies/:companyId/channels/:channelId/link", { channelId: channel.id }),
  );
  const service = serviceName(channel.service);
  return (
    <>
      <Button size="sm" variant="primary" icon={Link2} busy={code.isPending} onClick={() => code.mutate()}>
        {t("link")}
      </Button>
      {(code.data || code.error) && (
        <Dialog
          title={t("linkTitle", { service })}
          help={t("linkHelp", { bot: `@${channel.botName}` })}
          staysOnOutsideClick
          onClose={code.reset}
        >
          <ErrorNotice error={code.error} />
          {code.data && <CopyBox label={t("linkCommand")} text={code.data.command} />}
          {code.data?.url && (
            <a
              href={code.data.url}
              target="_blank"
              rel="noreferrer"
              className={buttonClass({ variant: "primary" })}
            >
              <ExternalLink />
              {t("openChat", { service })}
            </a>
          )}
        </Dialog>
      )}
    </>
  );
}

/** The signed-in person's own account on a channel's service. */
export function AccountLink({ channel }: Props) {
  const name = channel.linkedAs;
  if (!name) return <LinkButton channel={channel} />;
  return (
    <>
      <Badge tone="success" icon={Link2}>
        {t("linkedAs", { name })}
      </Badge>
      <ConfirmButton
        variant="ghost"
        label={t("unlink")}
        question={t("unlinkQuestion", { name })}
        consequence={t("unlinkConsequence")}
        onConfirm={(api) =>
          api("DELETE /companies/:companyId/channels/:channelId/link", { channelId: channel.id })
        }
      />
    </>
  );
}
