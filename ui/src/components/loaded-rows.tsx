import type { ReactNode } from "react";
import { Loaded, type Read } from "./loaded.tsx";
import { Rows } from "./page.tsx";

type Props<Entry> = {
  query: Read<Entry[]>;
  empty?: ReactNode;
  children(entry: Entry, index: number, all: Entry[]): ReactNode;
};

/** A row for each entry of a list that is fetched. */
export function LoadedRows<Entry>({ query, empty, children: row }: Props<Entry>) {
  return <Loaded query={query}>{(all) => (all.length > 0 ? <Rows>{all.map(row)}</Rows> : empty)}</Loaded>;
}
