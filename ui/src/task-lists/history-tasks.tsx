import type { History } from "@askthread/shared";
import { headlineOf, overviewOf, TASK_STATUSES, type Task, type TaskStatus } from "@askthread/task-history";
import clsx from "clsx";
import { Circle, CircleCheck, CircleDot, CircleX, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { Button } from "../components/button.tsx";
import { Loaded } from "../components/loaded.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { Time } from "../components/time.tsx";
import { useNames } from "../session/session.ts";
import { ProgressBar } from "./progress.tsx";
import { t } from "./strings.ts";
import { useTasks } from "./use-tasks.ts";

const MARKS: Record<TaskStatus, [icon: LucideIcon, colour: string]> = {
  inprogress: [CircleDot, "text-warning"],
  pending: [Circle, "text-muted"],
  completed: [CircleCheck, "text-success"],
  deleted: [CircleX, "text-muted"],
};

function Mark({ status }: { status: TaskStatus }) {
  const [Icon, colour] = MARKS[status];
  return <Icon role="img" aria-label={t(status)} className={clsx("mt-0.5", colour)} />;
}

function MiniView({ tasks }: { tasks: Task[] }) {
  return (
    <ul className="flex flex-col gap-1 px-4 pb-1 empty:hidden">
      {tasks.map((task) => (
        <li key={task.id} className="flex gap-2 text-sm">
          <Mark status={task.status} />
          <span className={clsx("truncate", task.status === "inprogress" && "font-medium")}>
            {headlineOf(task)}
          </span>
        </li>
      ))}
    </ul>
  );
}

function FullList({ tasks }: { tasks: readonly Task[] }) {
  return (
    <Scrollable className="max-h-96 border-y">
      <ul className="divide-y">
        {tasks.map(({ id, status, subject, description }) => (
          <li key={id} className="flex gap-2 px-4 py-2 text-sm">
            <Mark status={status} />
            <div className="min-w-0 flex-1 whitespace-pre-wrap">
              <p className={status === "deleted" ? "text-muted line-through" : "font-medium"}>{subject}</p>
              {description && <p className="text-muted">{description}</p>}
            </div>
            <span className="mt-0.5 max-w-1/3 text-right text-muted text-xs tabular-nums">
              {t(status)} · #{id}
            </span>
          </li>
        ))}
      </ul>
    </Scrollable>
  );
}

type Props = { history: History; isBrief?: boolean };

function TaskList({ history, isBrief, tasks }: Props & { tasks: readonly Task[] }) {
  const [isFull, setIsFull] = useState(false);
  const nameOf = useNames();
  const { shown, hidden, counts, progress } = overviewOf(tasks);
  const title = t("tasksOf", { name: nameOf(history.relayedByAgentId ?? history.relayedByUserId) });
  const toggle = (
    <Button variant="ghost" size="sm" aria-expanded={isFull} onClick={() => setIsFull(!isFull)}>
      {isFull ? t("showActive") : t("showAll", { number: tasks.length })}
    </Button>
  );

  // One line whatever the list holds, so that the cards below it stay where they are.
  if (isBrief) {
    const [current] = shown;
    return (
      <div className="@container mt-1">
        <div className="flex items-center gap-2 pr-2 pl-4 text-sm">
          <span className="max-w-1/3 shrink-0 truncate text-muted">{title}</span>
          {current && <Mark status={current.status} />}
          <span className="min-w-0 flex-1 truncate">{current && headlineOf(current)}</span>
          <ProgressBar {...progress} />
          {toggle}
        </div>
        {isFull && <FullList tasks={tasks} />}
      </div>
    );
  }

  const summary = TASK_STATUSES.map((status) => t(`${status}Count`, { number: counts[status] }));
  if (hidden > 0 && !isFull) summary.push(t("hidden", { number: hidden }));
  return (
    <section aria-label={`${title}: ${history.name}`} className="panel @container mt-4">
      <div className="flex items-center gap-2 px-4 pt-3 pb-2">
        <h3 className="max-w-2/3 shrink-0 truncate font-medium text-sm">{title}</h3>
        <span className="min-w-0 flex-1 truncate text-muted text-xs">
          {history.name} · <Time at={history.updatedAt} />
        </span>
        <ProgressBar {...progress} />
      </div>
      {isFull ? <FullList tasks={tasks} /> : <MiniView tasks={shown} />}
      <div className="flex items-center justify-between gap-2 py-1.5 pr-2 pl-4">
        <p className="text-muted text-xs tabular-nums">{summary.join(" · ")}</p>
        {toggle}
      </div>
    </section>
  );
}

export default function HistoryTasks(props: Props) {
  const tasks = useTasks(props.history);
  if (tasks.isPending) return null;
  return <Loaded query={tasks}>{(data) => data.length > 0 && <TaskList {...props} tasks={data} />}</Loaded>;
}
