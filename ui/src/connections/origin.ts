import type { Connection } from "@askthread/shared";
import { formatTime } from "../components/time.tsx";
import { useNames } from "../session/session.ts";
import { t } from "./strings.ts";

/** Who made a connection and when, which with its name tells it from the service's others. */
export function useOrigin(): (connection: Connection) => string {
  const nameOf = useNames();
  return ({ createdByUserId, createdAt }) =>
    `${t("connectedBy", { name: nameOf(createdByUserId) })} · ${formatTime(createdAt)}`;
}
