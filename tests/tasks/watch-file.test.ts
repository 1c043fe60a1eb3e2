import { renameSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { claude, codex, toLines, yoi } from "../../packages/task-history/src/testing.ts";
import { programs } from "../support/programs.ts";
import { ASKTHREAD, scratch } from "./scratch.ts";

const WATCH = `${ASKTHREAD} watch h.jsonl`;
const separatorIn = (rows) => rows.findIndex((row) => /^─+$/.test(row));
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).flat();

describe.skipIf(!programs.tmux.found)("watch on a file", () => {
  test("the mini view appears when a call completes, and is restored after a restart and a compaction", async () => {
    const { write, append, terminal } = scratch();
    const [call, result] = claude.create(1, "Oil the hinge\nIt squeaks");
    write("h.jsonl", [...numbered(40, (n) => claude.says(`Line ${n}`)), call]);
    const screen = terminal(`${WATCH}; ${WATCH}`, { env: { CI: "true" } });
    const before = await screen.until("→ TaskCreate");
    expect(before.slice(20, 22)).toEqual(["  It squeaks", "─".repeat(80)]);

    const resultLine = toLines([result]);
    append("h.jsonl", toLines([claude.says("Nearly")]) + resultLine.slice(0, 50));
    expect((await screen.until("● Nearly"))[20]).toBe("● Nearly");
    append("h.jsonl", resultLine.slice(50));
    const miniView = ["○ Oil the hinge", "0 in progress · 1 pending · 0 completed · 0 deleted"];
    expect((await screen.until("1 pending")).slice(19, 21)).toEqual(miniView);

    append("h.jsonl", claude.compaction());
    expect((await screen.until("was compacted")).slice(19, 21)).toEqual(miniView);

    screen.type("first run");
    await screen.until("> first run");
    screen.press("C-c");
    const restarted = await screen.until((text) => text.includes("1 pending") && !text.includes("first run"));
    expect(restarted.slice(19, 21)).toEqual(miniView);
    screen.type("/quit\r");
    expect((await screen.until("exit 0")).join("")).toBe("exit 0");
  });

  test("Ctrl-T opens, scrolls and closes the pane, and the pop-up sits beside both views", async () => {
    const { write, terminal } = scratch();
    const tasks = numbered(20, (n) => yoi.create(`Step ${n}`, `About ${n}`));
    write("h.jsonl", [
      ...tasks,
      yoi.update(11, "inprogress"),
      yoi.update(1, "completed"),
      yoi.update(2, "deleted"),
    ]);
    const screen = terminal(WATCH);
    const miniView = [
      "◐ Step 11",
      "○ Step 3",
      "○ Step 4",
      "1 in progress · 17 pending · 1 completed · 1 deleted · +15 more",
    ];
    expect((await screen.until("+15 more")).slice(17, 21)).toEqual(miniView);

    screen.press("C-t");
    const open = await screen.until("Tasks 1/19 done ↓");
    expect(open.slice(1, 5).map((row) => row.split("│")[1].trim())).toEqual([
      "✓ #1 completed",
      "Step 1",
      "About 1",
      "✗ #2 deleted",
    ]);
    expect(open.map((row) => row.includes("│"))).toEqual(numbered(24, (n) => n <= 17));
    expect(open.slice(17, 22)).toEqual([...miniView, "─".repeat(80)]);

    screen.press("Down", "Down", "Down");
    await screen.untilGone("#1 completed");
    screen.press("PageDown", "PageDown", "PageDown", "PageDown");
    await screen.until(/done ↑\n.*#20 pending/s);

    screen.type("/");
    const withPopup = await screen.until("› /search");
    expect(withPopup[0]).toContain("│ Tasks 1/19 done");
    expect(withPopup.slice(12, 17)).toEqual([...miniView, "─".repeat(80)]);
    expect(withPopup.slice(18).map((row) => /\/\w*/.exec(row)[0])).toEqual([
      "/search",
      "/next",
      "/previous",
      "/top",
      "/bottom",
      "/",
    ]);

    screen.press("C-t");
    expect((await screen.untilGone("│")).slice(12, 16)).toEqual(miniView);
  });

  test("a snapshot replaces the list, and so does a file that is replaced or written over", async () => {
    const { home, write, append, terminal } = scratch();
    write("h.jsonl", [yoi.create("Before")]);
    const screen = terminal(WATCH);
    await screen.until("○ Before");
    append("h.jsonl", [
      yoi.snapshot([{ taskid: 7, status: "inprogress", subject: "Kept", description: "" }]),
    ]);
    await screen.until("◐ Kept\n1 in progress · 0 pending");
    renameSync(write("next.jsonl", codex.plan({ Moved: "pending" })), `${home}/h.jsonl`);
    await screen.until("○ Moved\n0 in progress · 1 pending");
    write(
      "h.jsonl",
      numbered(9, (n) => yoi.create(`Longer ${n}`)),
    );
    expect((await screen.until("0 in progress · 9 pending")).join()).not.toMatch(/Before|Moved/);
  });

  test("wide characters, escape sequences and 40 columns leave the layout whole", async () => {
    const { write, terminal } = scratch();
    const wide = "日本語の長い題名".repeat(8);
    write("h.jsonl", [
      claude.create(1, wide, wide),
      claude.says(wide),
      claude.says("\u001B]2;taken\u0007\u001B[2J"),
    ]);
    const screen = terminal(WATCH);
    await screen.until("‹U+001B›]2;taken‹U+0007›‹U+001B›[2J");
    expect(screen.title()).not.toBe("taken");
    screen.press("C-t");
    screen.resize(40, 14);
    screen.type(wide);
    const rows = await screen.until((text) => text.endsWith(`> ${wide.slice(-18)}`) && text.includes("◐ 0"));
    const widthOf = (text) => text.replace(/[\u3040-\u9FFF]/g, "..").length;
    expect(rows.slice(0, 9).map((row) => widthOf(row.split("│")[0]))).toEqual(Array(9).fill(18));
    expect(rows.slice(9, 12)).toEqual([`○ ${wide.slice(0, 18)}…`, "◐ 0  ○ 1  ✓ 0  ✗ 0", "─".repeat(40)]);
  });

  test("commands search and navigate a piped history", async () => {
    const { write, terminal } = scratch();
    write(
      "h.jsonl",
      numbered(200, (n) => claude.says(n % 70 ? `Line ${n}` : `Needle ${n}`)),
    );
    const screen = terminal(`cat h.jsonl | ${ASKTHREAD} watch -`);
    expect(separatorIn(await screen.until(/Line 200\n.*\nended/))).toBe(21);
    screen.type("/search needle\r");
    expect((await screen.until("Match 1 of 2"))[0]).toBe("● Needle 140");
    screen.press("Enter");
    expect((await screen.until("Match 2 of 2"))[0]).toBe("● Needle 70");
    screen.type("/search 140 ＮＥＥＤＬＥ\r");
    expect((await screen.until("Match 1 of 1"))[0]).toBe("● Needle 140");
    screen.type("/to\r");
    await screen.until(/^● Line 1\n/);
    screen.type("/nonsense\r");
    expect((await screen.until("There is no command /nonsense")).at(-1)).toBe("> /nonsense");
  });

  test("a file in no known format says so", async () => {
    const { write, terminal } = scratch();
    write("h.jsonl", "Dear diary\n");
    expect((await terminal(WATCH).until("no known format ·"))[0]).toContain("h.jsonl is in no known format");
  });

  test("with no argument, this folder's transcripts are offered, newest first", async () => {
    const { home, write, terminal } = scratch();
    const rollout = (cwd, text) => [
      { type: "session_meta", payload: { cwd } },
      { type: "response_item", payload: { type: "message", role: "user", content: [{ text }] } },
      ...codex.plan({ [`${text} now`]: "in_progress" }),
    ];
    write(`.claude/projects/${home.replace(/[^a-z0-9]/gi, "-")}/a.jsonl`, [claude.hears("Paint the door")]);
    write(".codex/sessions/2026/01/02/rollout-c.jsonl", rollout("/elsewhere", "Another folder"));
    const earlier = new Date(Date.now() - 3.5 * 3600_000);
    utimesSync(
      write(".codex/sessions/2026/01/02/rollout-b.jsonl", rollout(home, "Fix the gate")),
      earlier,
      earlier,
    );
    const screen = terminal(`${ASKTHREAD} watch`);
    expect((await screen.until("Enter watch")).slice(1, 4)).toEqual([
      expect.stringMatching(/^› Claude Code, \w+ +Paint the door$/),
      expect.stringMatching(/^ {2}Codex, 3h +Fix the gate$/),
      expect.stringContaining("Enter watch"),
    ]);
    screen.press("Down", "Enter");
    await screen.until("◐ Fix the gate now");
  });
});
