import type { UndeliveredCards } from "@askthread/shared";
import clsx from "clsx";
import { CircleAlert, Clock } from "lucide-react";
import { Link } from "wouter";
import { useSession } from "../session/session.ts";
import { t } from "./strings.ts";

export default function UndeliveredLines({ troubles }: { troubles: UndeliveredCards[] }) {
  const { isOwner } = useSession();
  return troubles.map(({ channelName, wasPosted, isGivenUp }) => {
    const Icon = isGivenUp ? CircleAlert : Clock;
    const words = t(`${wasPosted ? "update" : "post"}${isGivenUp ? "Failed" : "Late"}`, {
      channel: channelName,
    });
    return (
      <p key={words} className={clsx("flex gap-1.5 text-xs", isGivenUp ? "text-danger" : "text-warning")}>
        <Icon className="mt-px size-3.5" />
        <span className="min-w-0">
          {words}{" "}
          {isOwner && (
            <Link href="/settings/channels" className="link whitespace-nowrap">
              {t("seeWhy")}
            </Link>
          )}
        </span>
      </p>
    );
  });
}
