import type { Channel, ChannelDelivery } from "@askthread/shared";
import { Link } from "wouter";
import { useApi, useWrite } from "../api/hooks.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { Row, Rows, Section } from "../components/section.tsx";
import { Time } from "../components/time.tsx";
import { t } from "./strings.ts";

export function FailedDeliveries({ channels }: { channels: Channel[] }) {
  const { data: deliveries = [], error } = useApi("GET /companies/:companyId/channel-deliveries", {
    live: [{ scope: "channels" }],
  });
  const retry = useWrite((api, deliveryId: string) =>
    api("POST /companies/:companyId/channel-deliveries/:deliveryId/retry", { deliveryId }),
  );
  if (deliveries.length === 0) return <ErrorNotice error={error} />;

  function row({
    id,
    channelId,
    interactionId,
    issueIdentifier,
    state,
    lastError,
    updatedAt,
  }: ChannelDelivery) {
    const channel = channels.find((each) => each.id === channelId)?.name ?? "";
    const title = (
      <span className="flex flex-wrap items-center gap-2">
        <Link href={`/cards/${interactionId}`} className="hover:underline">
          {t("failedTo", { issue: issueIdentifier, channel })}
        </Link>
        {state === "failed" ? (
          <Badge tone="danger">{t("failed")}</Badge>
        ) : (
          <Badge tone="warning">{t("retrying")}</Badge>
        )}
        <Time at={updatedAt} className="font-normal text-muted text-xs" />
      </span>
    );
    return (
      <Row key={id} title={title} help={lastError}>
        {state === "failed" && (
          <Button size="sm" busy={retry.isPending && retry.variables === id} onClick={() => retry.mutate(id)}>
            {t("retry")}
          </Button>
        )}
      </Row>
    );
  }
  return (
    <Section title={t("failures")} help={t("failuresHelp")}>
      <ErrorNotice error={retry.error} />
      <Rows>{deliveries.map(row)}</Rows>
    </Section>
  );
}
