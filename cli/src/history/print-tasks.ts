import { EMPTY_TASK_STATE, overviewOf, reduceHistory, type Task } from "@askthread/task-history";
import { notify, show } from "../output.ts";
import { terminalLine, terminalText } from "../terminal-text.ts";
import { LACKS_START, readHistory, sourceLabel, UNKNOWN_FORMAT } from "./read-history.ts";
import { countsInWords, STATUS_MARKS, STATUS_WORDS } from "./task-words.ts";

async function readTasks(source: string): Promise<readonly Task[]> {
  let state = EMPTY_TASK_STATE;
  for await (const event of readHistory(source)) {
    if (event.type === "entries") state = reduceHistory(state, event.entries);
    if (event.type === "caught-up" && !event.isBlank && !state.format) {
      throw new Error(`${sourceLabel(source)} ${UNKNOWN_FORMAT}`);
    }
    if (event.type === "caught-up" && event.lacksStart) notify(`${sourceLabel(source)} ${LACKS_START}`);
  }
  return state.tasks;
}

function formatTasks(tasks: readonly Task[]): string {
  if (tasks.length === 0) return "No tasks.";
  const idWidth = tasks.reduce((width, task) => Math.max(width, task.id.length), 0);
  const lines = tasks.map(({ id, status, subject, description }) => {
    const label = `${STATUS_MARKS[status]} ${terminalLine(id).padStart(idWidth)}  ${STATUS_WORDS[status].padEnd(11)}  `;
    const text = terminalText(`${subject}\n${description}`.trim());
    return label + text.replaceAll("\n", `\n${" ".repeat(label.length)}`);
  });
  return `${lines.join("\n")}\n\n${countsInWords(overviewOf(tasks))}`;
}

export async function printTasks(source: string, flags: { json?: boolean }): Promise<void> {
  await show(flags, await readTasks(source), formatTasks);
}
