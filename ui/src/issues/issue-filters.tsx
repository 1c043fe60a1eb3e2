import {
  ASSIGNEE_GROUPS,
  CLOSED_ISSUE_STATUSES,
  ISSUE_PRIORITIES,
  ISSUE_STATUSES,
  type IssueStatus,
  OPEN_ISSUE_STATUSES,
} from "@askthread/shared";
import { namedOptions, optionsOf, Select } from "../components/form.tsx";
import MatchesElsewhere from "../components/matches-elsewhere.tsx";
import { Segmented } from "../components/segmented.tsx";
import { UrlSearchInput, useUrlSearch } from "../components/url-search.tsx";
import { changeAddress, idAmong, useUrlChoice, useUrlState } from "../components/use-url-state.ts";
import { useAgents, useMembers } from "../session/session.ts";
import { t } from "./strings.ts";

const TABS = ["open", "closed", "all"] as const;
type Tab = (typeof TABS)[number];

const STATUSES: Record<Tab, readonly IssueStatus[]> = {
  open: OPEN_ISSUE_STATUSES,
  closed: CLOSED_ISSUE_STATUSES,
  all: ISSUE_STATUSES,
};

const hasRoomFor = (tab: Tab, status: IssueStatus | "") => !status || STATUSES[tab].includes(status);
const addressOf = (tab: Tab) => ({ tab: tab === "open" ? undefined : tab });

/** What the address asks of the list of issues. */
export function useIssueFilters() {
  const { data: agents } = useAgents();
  const { data: members } = useMembers();
  const q = useUrlSearch();
  const [status] = useUrlChoice("status", ["", ...ISSUE_STATUSES]);
  const [priority] = useUrlChoice("priority", ["", ...ISSUE_PRIORITIES]);
  const [who] = useUrlState("assignee");
  const assignee =
    ASSIGNEE_GROUPS.find((group) => group === who) ??
    idAmong(agents && members && [...agents, ...members], who);
  const [chosenTab] = useUrlChoice("tab", TABS);
  // A status takes the list to the tab that has it.
  const tab = [chosenTab, ...TABS].find((each) => hasRoomFor(each, status)) ?? chosenTab;

  const searchOn = (each: Tab) => ({ q, status: each === "all" ? undefined : STATUSES[each].join() });
  const filteredOn = (each: Tab) => ({
    ...searchOn(each),
    ...(status && { status }),
    ...(priority && { priority }),
    ...(assignee && { assignee }),
  });
  return { q, tab, filters: { status, assignee, priority }, query: filteredOn(tab), searchOn, filteredOn };
}

function AssigneeFilter({ value }: { value: string }) {
  const { data: agents = [] } = useAgents();
  const { data: members = [] } = useMembers();
  return (
    <Select
      aria-label={t("assignee")}
      className="flex-1 basis-32 sm:basis-2/5 sm:max-w-48"
      value={value}
      onValue={(assignee) => changeAddress({ assignee })}
    >
      <option value="">{t("everyAssignee")}</option>
      <option value="me">{t("assignedToMe")}</option>
      <option value="nobody">{t("unassigned")}</option>
      <optgroup label={t("agents")}>
        <option value="agents">{t("anyAgent")}</option>
        {namedOptions(agents.filter(({ id, status }) => status !== "terminated" || id === value))}
      </optgroup>
      <optgroup label={t("people")}>
        <option value="people">{t("anyPerson")}</option>
        {namedOptions(members.filter(({ id, removedAt }) => !removedAt || id === value))}
      </optgroup>
    </Select>
  );
}

export function IssueFilters() {
  const { q, tab, filters, searchOn, filteredOn } = useIssueFilters();
  const { status, assignee, priority } = filters;
  const searchedTabs = (tab === "all" ? [tab] : (["open", "closed"] as const)).map((each) => ({
    label: t(each),
    isShown: each === tab,
    address: addressOf(each),
    query: searchOn(each),
    filtered: hasRoomFor(each, status) ? filteredOn(each) : null,
  }));
  return (
    <>
      <search className="mb-3 flex flex-wrap gap-2">
        <UrlSearchInput label={t("search")} className="flex-1 basis-full sm:basis-56" />
        <Segmented
          label={t("show")}
          value={tab}
          options={TABS.map((value) => ({ value, label: t(value) }))}
          onValue={(next) =>
            changeAddress({ ...addressOf(next), status: hasRoomFor(next, status) ? status : "" })
          }
        />
        <div className="flex basis-full gap-2 max-sm:contents">
          <AssigneeFilter value={assignee} />
          <Select
            aria-label={t("status")}
            className="flex-1 basis-2/5 sm:max-w-48"
            value={status}
            onValue={(next) => changeAddress({ ...addressOf(tab), status: next })}
          >
            <option value="">{t("everyStatus")}</option>
            {optionsOf(ISSUE_STATUSES, t)}
          </Select>
          <Select
            aria-label={t("priority")}
            className="flex-1 basis-2/5 sm:max-w-48"
            value={priority}
            onValue={(next) => changeAddress({ priority: next })}
          >
            <option value="">{t("everyPriority")}</option>
            {optionsOf(ISSUE_PRIORITIES, t)}
          </Select>
        </div>
      </search>
      {q && (
        <MatchesElsewhere
          counter="GET /companies/:companyId/issues/count"
          tabs={searchedTabs}
          filters={filters}
        />
      )}
    </>
  );
}
