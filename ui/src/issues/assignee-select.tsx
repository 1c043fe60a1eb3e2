import type { Issue } from "@askthread/shared";
import { namedOptions, Select } from "../components/form.tsx";
import { SavingSelect } from "../components/saving-select.tsx";
import { useAgents, useMembers } from "../session/session.ts";
import { t } from "./strings.ts";

export type Assignee = Pick<Issue, "assigneeAgentId" | "assigneeUserId">;

type Props = {
  value: Partial<Assignee>;
  onValue(value: Assignee): void;
  /** Whether `onValue` saves at once. */
  saves?: boolean;
};

export function AssigneeSelect({ value, onValue, saves }: Props) {
  const Control = saves ? SavingSelect : Select;
  const { data: agents = [] } = useAgents();
  const { data: members = [] } = useMembers();
  const current = value.assigneeAgentId ?? value.assigneeUserId ?? "";
  const choose = (chosen: string) =>
    onValue({
      assigneeAgentId: agents.find(({ id }) => id === chosen)?.id ?? null,
      assigneeUserId: members.find(({ id }) => id === chosen)?.id ?? null,
    });
  return (
    <Control value={current} onValue={choose}>
      <option value="">{t("nobody")}</option>
      <optgroup label={t("agents")}>
        {namedOptions(agents.filter(({ id, status }) => status !== "terminated" || id === current))}
      </optgroup>
      <optgroup label={t("people")}>
        {namedOptions(members.filter(({ id, removedAt }) => !removedAt || id === current))}
      </optgroup>
    </Control>
  );
}
