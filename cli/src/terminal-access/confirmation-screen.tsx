import type { TerminalTicket } from "@askthread/shared";
import { Box } from "ink";
import { type Block, rowsOf } from "../watch/blocks.ts";
import type { Screen } from "../watch/terminal.ts";
import { Line } from "../watch/views.tsx";

const line = (text: string, tone: Block["tone"] = "plain"): Block => ({ mark: "", text, tone });

/** What a terminal shows while it waits for the board. Where rows are few, the link comes first. */
export function confirmationScreen(
  reason: string,
  { url, code }: TerminalTicket,
  cancel: () => void,
): Screen {
  const [link, check] = [line(url, "accent"), line(`Confirm there if it shows ${code}.`)];
  const gap = line("");
  const keys = line("Waiting for the board… Esc cancels.", "faint");
  const roomy = [line(reason, "strong"), gap, line("Open this page:"), gap, link, gap, check, gap, keys];
  return {
    press: ({ name }) => name === "escape" && cancel(),
    draw({ columns, rows }) {
      const wrapped = (blocks: Block[]) => blocks.flatMap((block) => rowsOf(block, columns));
      const lines = wrapped(wrapped(roomy).length <= rows ? roomy : [link, check, keys]);
      const view = (
        <Box flexDirection="column" width={columns}>
          {lines.map((row, index) => (
            <Line key={index} {...row} />
          ))}
        </Box>
      );
      return { view };
    },
  };
}
