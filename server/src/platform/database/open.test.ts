import { statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { useTestServer } from "../../testing/index.ts";

const server = useTestServer();

test("only its owner can enter the database's folder", () => {
  expect(statSync(path.join(server.database.dataDir, "database")).mode & 0o777).toBe(0o700);
});
