import type { Tokens } from "marked";
import type { ReactNode } from "react";

/** The width in rem below which a table of up to so many columns lists each row's cells one under another. */
const STACKS_BELOW = [
  { columns: 3, width: "never" },
  { columns: 5, width: "26" },
  { columns: 8, width: "38" },
];

/** Its heading is repeated beside each stacked cell, so only the start of it. */
const LABEL = /^.{0,30}/su;

type Cell = Tokens.TableCell;

const longestWord = (longest: number, cell?: Cell) =>
  (cell?.text.split(" ") ?? []).reduce((most, word) => Math.max(most, word.length), longest);

/** A table that never scrolls sideways. */
export function drawTable({ header, rows }: Tokens.Table, drawCell: (cell: Cell) => ReactNode): ReactNode {
  const columns = rows.reduce((most, row) => Math.max(most, row.length), header.length);
  const stacksBelow = STACKS_BELOW.find((each) => columns <= each.columns)?.width;
  const labels = header.map(({ text }) => LABEL.exec(text.replaceAll(/[*`]/g, ""))?.[0]);

  // A column of short words keeps them whole, as far as its even share of the width allows.
  function minWidth(cell: Cell, column: number) {
    const word = rows.reduce((most, row) => longestWord(most, row[column]), longestWord(0, cell));
    return `min(${word + 2}ch, ${Math.floor(100 / columns)}cqw)`;
  }

  return (
    <div className="@container">
      <table data-stacks-below={stacksBelow ?? "always"}>
        <thead>
          <tr>
            {header.map((cell, column) => (
              <th
                key={column}
                data-align={cell.align}
                style={{ minWidth: stacksBelow && minWidth(cell, column) }}
              >
                {drawCell(cell)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} data-align={cell.align}>
                  {stacksBelow !== "never" && (
                    <span aria-hidden className="cell-label">
                      {labels[column]}
                    </span>
                  )}
                  <div>{drawCell(cell)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
