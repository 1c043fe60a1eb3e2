import { overviewOf, type Task, type TaskOverview } from "@askthread/task-history";
import type { Size } from "./terminal.ts";

/** Separator and input. */
const FIXED_ROWS = 2;
const MIN_HISTORY_ROWS = 2;
const MAX_POPUP_ROWS = 5;
const PANE_COLUMNS = { share: 0.4, min: 22, max: 64 };

export type Layout = {
  historyRows: number;
  historyColumns: number;
  /** 0 while the pane is closed. */
  paneColumns: number;
  /** Undefined when the mini view takes no rows. */
  miniView: TaskOverview | undefined;
  popupRows: number;
};

/** Each part gets rows of its own, so nothing is ever drawn over anything else. The history gives way first. */
export function layOut(
  size: Size,
  tasks: readonly Task[],
  suggestions: number,
  isPaneOpen: boolean,
  statusRows: number,
): Layout {
  const room = Math.max(0, size.rows - FIXED_ROWS - statusRows);
  const spare = Math.max(0, room - MIN_HISTORY_ROWS);
  const roomForTasks = spare - Math.min(suggestions, 2);
  const miniView = tasks.length > 0 && roomForTasks > 0 ? overviewOf(tasks, roomForTasks - 1) : undefined;
  const miniRows = miniView ? miniView.shown.length + 1 : 0;
  const popupRows = Math.min(suggestions, MAX_POPUP_ROWS, spare - miniRows);

  const { share, min, max } = PANE_COLUMNS;
  const wanted = Math.min(max, Math.max(min, Math.round(size.columns * share)));
  const paneColumns = isPaneOpen ? Math.min(wanted, Math.floor(size.columns * 0.6)) : 0;
  return {
    historyRows: room - miniRows - popupRows,
    historyColumns: size.columns - paneColumns,
    paneColumns,
    miniView,
    popupRows,
  };
}
