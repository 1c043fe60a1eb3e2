import { Box } from "ink";
import type { Transcript } from "../history/transcripts/transcript.ts";
import { age } from "../table.ts";
import type { Offer } from "./recent-transcripts.ts";
import type { Terminal } from "./terminal.ts";
import { Choices, Line } from "./views.tsx";

/** Resolves to the one that the person picks. */
export function pickTranscript(terminal: Terminal, offers: Offer[]): Promise<Transcript> {
  const choices = offers.map(({ transcript, agent, changedAt, firstPrompt }) => ({
    value: `${agent}, ${age(changedAt.toISOString())}`,
    hint: firstPrompt || transcript.name,
  }));
  let selected = 0;
  return new Promise((resolve) => {
    terminal.show({
      draw: ({ rows, columns }) => ({
        view: (
          <Box flexDirection="column">
            <Line text="Recent transcripts of this folder" tone="strong" />
            <Choices choices={choices} selected={selected} rows={Math.max(1, rows - 2)} columns={columns} />
            <Line text="↑↓ choose · Enter watch · Esc quit" tone="faint" />
          </Box>
        ),
      }),
      press({ name }) {
        const transcript = offers[selected]?.transcript;
        if (name === "up") selected = Math.max(0, selected - 1);
        else if (name === "down") selected = Math.min(choices.length - 1, selected + 1);
        else if (name === "escape") terminal.quit();
        else if (name === "return" && transcript) resolve(transcript);
      },
    });
  });
}
