// The columns that searches read. They hold folded words, so the database compares only characters, whatever its locale.
import { maskSecrets } from "@askthread/secrets";
import { type Asked, searchTextOf, shownTextsOf } from "@askthread/shared";
import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** Never a secret, which could be guessed letter by letter. */
export const cardSearchText = ({ kind, title, summary, askerLabel, payload }: Asked): string =>
  searchTextOf(...shownTextsOf({ kind, ...maskSecrets({ payload, title, summary, askerLabel }) }));

/** The search columns that go with these fields of an issue. */
export const issueSearchTexts = ({
  title,
  description,
}: {
  title?: string;
  description?: string | null;
}) => ({
  ...(title !== undefined && { searchTitle: searchTextOf(title) }),
  ...(description !== undefined && { searchDescription: searchTextOf(description) }),
});

/** `word` is one of `wordsOf`. `%` and `_` in it are plain characters. */
export const holdsWord = (column: PgColumn, word: string): SQL =>
  sql`${column} like ${`%${word.replace(/[\\%_]/g, "\\$&")}%`}`;
