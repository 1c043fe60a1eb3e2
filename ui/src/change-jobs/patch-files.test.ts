import { expect, test } from "vitest";
import { filesOf } from "./patch-files.ts";

test("a patch keeps its changes of mode, and a last line without its end", () => {
  const patch = [
    "diff --git a/run b/run\nold mode 100644\nnew mode 100755",
    "diff --git a/key b/key\nnew file mode 120000\nindex 0..1\n--- /dev/null\n+++ b/key\n@@ -0,0 +1 @@\n+a\n+b",
  ].join("\n");
  expect(filesOf(patch)).toEqual([
    { path: "run", notes: "old mode 100644\nnew mode 100755", runs: [] },
    {
      path: "key",
      notes: "new file mode 120000",
      runs: [
        { sign: "@", text: "@@ -0,0 +1 @@\n" },
        { sign: "+", text: "+a\n+b" },
      ],
    },
  ]);
});

test("a patch of very many runs is whole, in few", () => {
  const hunk = `@@ -1 +1 @@\n${"-a\n+b\n".repeat(80_000)}`;
  const [{ runs }] = filesOf(`diff --git a/a b/a\n${hunk}`);
  expect(runs).toHaveLength(5001);
  expect(runs.map(({ text }) => text).join("")).toBe(hunk);
});
