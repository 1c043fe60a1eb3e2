// The part of an upgrade that SQL can't do: a search column that a migration left null is worked out from its row.
import { type Asked, searchTextOf } from "@askthread/shared";
import type pg from "pg";
import { cardSearchText } from "./search-text.ts";

const ROWS_AT_ONCE = 200;

type Filling<Row> = {
  table: string;
  /** What the row is read as. */
  from: string;
  columns: Record<string, (row: Row) => string>;
};

async function fill<Row>(client: pg.ClientBase, { table, from, columns }: Filling<Row>) {
  const names = Object.keys(columns);
  const lacksOne = names.map((name) => `${name} is null`).join(" or ");
  let after = "00000000-0000-0000-0000-000000000000";
  for (;;) {
    const { rows } = await client.query<Row & { id: string }>(
      `select id, ${from} from ${table} where id > $1 and (${lacksOne}) order by id limit ${ROWS_AT_ONCE}`,
      [after],
    );
    const last = rows.at(-1);
    if (!last) return;
    await client.query(
      `update ${table} set ${names.map((name) => `${name} = filled.${name}`)}
       from unnest($1::uuid[], ${names.map((_, index) => `$${index + 2}::text[]`)}) filled (id, ${names})
       where ${table}.id = filled.id and ${table}.id = any($1)`,
      [rows.map(({ id }) => id), ...Object.values(columns).map((textOf) => rows.map(textOf))],
    );
    after = last.id;
  }
}

export async function fillSearchTexts(client: pg.ClientBase): Promise<void> {
  await fill<{ title: string; description: string | null }>(client, {
    table: "issues",
    from: "title, description",
    columns: {
      search_title: ({ title }) => searchTextOf(title),
      search_description: ({ description }) => searchTextOf(description),
    },
  });
  await fill<Asked>(client, {
    table: "interactions",
    from: 'kind, title, summary, asker_label as "askerLabel", payload',
    columns: { search_text: cardSearchText },
  });
}
