import { headlineOf, type TaskOverview } from "@askthread/task-history";
import { Box, Text, type TextProps } from "ink";
import stringWidth from "string-width";
import { countsInMarks, countsInWords, STATUS_MARKS } from "../history/task-words.ts";
import { shorten } from "../table.ts";
import { terminalLine } from "../terminal-text.ts";
import type { Row, Tone } from "./blocks.ts";
import { LONGEST_ROW } from "./columns.ts";
import type { Suggestion } from "./feed.ts";
import type { Layout } from "./layout.ts";
import { type EditedLine, lineView } from "./line-editor.ts";
import { runsOf } from "./search.ts";
import { STATUS_TONES } from "./task-blocks.ts";
import type { Screen } from "./terminal.ts";

/** The pane's border and the space after it. */
export const PANE_INSET = 2;
const PROMPT = "> ";

const TONES: Record<Tone, TextProps> = {
  plain: {},
  strong: { bold: true },
  faint: { dimColor: true },
  accent: { color: "cyan" },
  good: { color: "green" },
  bad: { color: "red" },
};

/** `columns` may be left out for text that is known to be safe and to fit. */
type LineProps = Pick<Row, "text" | "spans"> & {
  columns?: number;
  tone?: Tone;
  isSelected?: boolean;
  highlight?: string[];
};

/** Exactly one row, whatever the text holds. */
export function Line({ text, spans, columns, tone = "plain", isSelected, highlight }: LineProps) {
  // Wrapped rows are marked already, and a second look at half a line could find more to mark than fits.
  const line = (columns ? terminalLine(text.slice(0, LONGEST_ROW)) : text) || " ";
  // Ink's own truncation runs one column over when it cuts at a wide character.
  const safe = columns ? shorten(line, columns) : line;
  const runs = highlight?.length ? runsOf(safe, highlight) : [];
  return (
    <Text wrap="truncate-end" inverse={isSelected} {...TONES[tone]}>
      {!runs.some(({ isFound }) => isFound)
        ? (spans?.map((span, index) => (
            <Text key={index} bold={span.bold} color={span.code ? "cyan" : undefined}>
              {span.text}
            </Text>
          )) ?? safe)
        : runs.map((run, index) => (
            <Text key={index} inverse={run.isFound}>
              {run.text}
            </Text>
          ))}
    </Text>
  );
}

function Rows({ rows, ...shared }: { rows: Row[] } & Pick<LineProps, "columns" | "highlight">) {
  return rows.map((row, index) => <Line key={index} {...row} {...shared} />);
}

function MiniView({ overview, columns }: { overview: TaskOverview; columns: number }) {
  const hidden = overview.hidden > 0 ? ` · +${overview.hidden} more` : "";
  const inWords = countsInWords(overview) + hidden;
  const tasks = overview.shown.map((task) => ({
    text: `${STATUS_MARKS[task.status]} ${headlineOf(task)}`,
    tone: STATUS_TONES[task.status],
  }));
  const counts = inWords.length <= columns ? inWords : countsInMarks(overview) + hidden;
  return <Rows rows={[...tasks, { text: counts, tone: "faint" }]} columns={columns} />;
}

type PaneProps = { heading: string; hasFocus: boolean; rows: Row[] };

function TaskPane({ heading, hasFocus, rows, columns }: PaneProps & { columns: number }) {
  const onlyLeft = { borderTop: false, borderRight: false, borderBottom: false };
  return (
    <Box
      width={columns}
      flexDirection="column"
      paddingLeft={1}
      borderStyle="single"
      borderDimColor
      {...onlyLeft}
    >
      <Line text={heading} tone={hasFocus ? "strong" : "faint"} />
      <Rows rows={rows} />
    </Box>
  );
}

type ChoicesProps = { choices: Suggestion[]; selected: number; rows: number; columns: number };

/** A list to pick from, scrolled so that the selected row is in view. */
export function Choices({ choices, selected, rows, columns }: ChoicesProps) {
  const first = Math.max(0, selected - rows + 1);
  const shown = choices.slice(first, first + rows);
  const width = Math.max(0, ...shown.map(({ value }) => stringWidth(value)));
  return shown.map(({ value, hint }, index) => {
    const isSelected = first + index === selected;
    const text = `${isSelected ? "›" : " "} ${value}${" ".repeat(width - stringWidth(value))}  ${hint}`;
    return <Line key={index} text={text} columns={columns} isSelected={isSelected} />;
  });
}

/** The keys are named beside its last row, if there is room. */
function Status({ status, keys, columns }: { status: Row[]; keys: string; columns: number }) {
  return status.map((row, index) => {
    const hasRoomForKeys = stringWidth(row.text.slice(0, LONGEST_ROW)) + keys.length + 2 <= columns;
    return (
      <Box key={index} justifyContent="space-between">
        <Line {...row} columns={columns} />
        {hasRoomForKeys && index === status.length - 1 && <Line text={keys} tone="faint" />}
      </Box>
    );
  });
}

/** `more` says which way the list above it goes on. */
function Separator({ more, columns }: { more: string; columns: number }) {
  const text = more ? `─ ${more} `.padEnd(columns, "─") : "─".repeat(columns);
  return <Line text={text.slice(0, columns)} tone={more ? "accent" : "faint"} />;
}

type Frame = {
  columns: number;
  layout: Layout;
  history: Row[];
  highlight?: string[];
  pane?: PaneProps;
  more: string;
  status: Row[];
  keys: string;
  popup?: Pick<ChoicesProps, "choices" | "selected">;
  /** What the input row edits. While that is nothing, it shows the placeholder. */
  line: EditedLine | undefined;
  placeholder: string;
};

/** One frame of `watch` or `inbox`. */
export function drawFrame(frame: Frame): ReturnType<Screen["draw"]> {
  const { columns, layout, history, highlight, pane, more, status, keys, popup, line, placeholder } = frame;
  const input = line && lineView(line, columns - PROMPT.length);
  const view = (
    <Box flexDirection="column" width={columns}>
      {layout.historyRows > 0 && (
        <Box height={layout.historyRows}>
          <Box width={layout.historyColumns} flexDirection="column">
            <Rows rows={history} highlight={highlight} />
          </Box>
          {pane && <TaskPane {...pane} columns={layout.paneColumns} />}
        </Box>
      )}
      {layout.miniView && <MiniView overview={layout.miniView} columns={columns} />}
      <Separator more={more} columns={columns} />
      <Status status={status} keys={keys} columns={columns} />
      {popup && <Choices {...popup} rows={layout.popupRows} columns={columns} />}
      <Line
        text={PROMPT + (input?.text || placeholder)}
        tone={input?.text ? "plain" : "faint"}
        columns={columns}
      />
    </Box>
  );
  return { view, cursorColumn: PROMPT.length + (input?.cursorColumn ?? 0) };
}
