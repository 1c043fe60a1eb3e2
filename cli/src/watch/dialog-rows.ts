// What is drawn under a dialog.
import { type Row, rowsOf } from "./blocks.ts";
import type { Dialog } from "./feed.ts";
import type { Size } from "./terminal.ts";
import type { Area } from "./viewport.ts";

const ROOM_FOR_WORDS = 48;

/** Which way the list goes on beyond the screen. Empty if all of it shows. */
export function moreOf({ viewport }: Dialog, area: Area): string {
  const { above, below } = viewport.overflow(area);
  const ways =
    area.width < ROOM_FOR_WORDS
      ? [above && "↑ PgUp", below && "↓ PgDn"]
      : [above && "↑ more above: PgUp", below && "↓ more below: PgDn"];
  return ways.filter(Boolean).join(" · ");
}

/** A status wraps, over at most a third of the terminal. */
export const statusRows = (status: Row, { columns, rows }: Size): Row[] =>
  rowsOf({ ...status, mark: "" }, columns).slice(0, Math.max(1, Math.floor(rows / 3)));
