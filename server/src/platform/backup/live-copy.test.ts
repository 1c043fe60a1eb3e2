import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { scratchFile } from "../../testing/backups.ts";
import { useTestServer } from "../../testing/index.ts";
import { embeddedFolder, inSession } from "../database/session.ts";
import { copyWhileServing } from "./live-copy.ts";

const server = useTestServer();

// A copy takes the connection twice for each try, and once more if it gives up trying.
test.for([
  ["never", 0, 2],
  ["once", 1, 4],
  ["every time", 9, 5],
])(
  "a copy has what was written meanwhile, when a checkpoint comes between %s",
  async ([, checkpoints, turns]) => {
    const { db, transaction } = server.services;
    await db.execute(sql`drop table if exists counts`);
    await db.execute(sql`create table counts as select 0 as count from generate_series(1, 5000)`);
    let turn = 0;
    async function afterOtherWork(work) {
      turn++;
      await db.execute(sql`update counts set count = ${turn}`);
      await db.execute(sql`vacuum counts`);
      if (turn % 2 === 0 && turn <= 2 * checkpoints) await db.execute(sql`checkpoint`);
      return transaction(work);
    }

    const folder = scratchFile("copy");
    await copyWhileServing(afterOtherWork, embeddedFolder(server.database.dataDir), folder);
    const { rows } = await inSession({ folder }, (client) =>
      client.query("select count, count(*)::int as rows from counts group by 1"),
    );
    expect(rows).toEqual([{ count: turns, rows: 5000 }]);
  },
);
