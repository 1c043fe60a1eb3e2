import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_LINE_LENGTH } from "./entry-parser.ts";
import { distillHistory, EMPTY_TASK_STATE, EntryParser, messagesOf, reduceHistory } from "./index.ts";
import { acp, claude, codex, gemini, opencode, toLines, yoi } from "./testing.ts";

const SETTINGS = { seed: 8, numRuns: 200 };
const SECRET = "hunter2";

function replay(chunks) {
  const parser = new EntryParser();
  // As when following a file: whatever is whole after each chunk is applied at once.
  return chunks.reduce(
    (state, chunk) => reduceHistory(state, [...parser.push(chunk), ...parser.flush()]),
    EMPTY_TASK_STATE,
  );
}

const id = fc.integer({ min: 1, max: 4 });
const subject = fc.constantFrom("Build", "Test", "出荷 🚢", "Two\nlines }", "__proto__");
const status = fc.constantFrom("pending", "in_progress", "completed");
const steps = fc.dictionary(subject, status, { maxKeys: 3 });
const yoiStatus = fc.constantFrom("pending", "inprogress", "completed", "deleted", "unknown");
const from = (make, ...parts) => fc.tuple(...parts).map((values) => [make(...values)].flat());
const listing = fc.array(fc.record({ id: id.map(String), subject, status, owner: fc.constant(SECRET) }));
const together = ([callA, resultA], [callB, resultB]) =>
  [
    [callA, callB],
    [resultA, resultB],
  ].map(([a, b]) => ({
    ...a,
    message: { content: [...a.message.content, ...b.message.content] },
  }));
const shell = () => claude.tool("Bash", { command: SECRET }, { text: SECRET, details: { stdout: SECRET } });

const stepsByFormat = {
  "Claude Code": [
    from(claude.create, id, subject, subject),
    from(claude.update, id, fc.oneof(status, fc.constant("deleted"))),
    from(claude.todos, subject, subject),
    from((n, s) => together(claude.create(n, s), shell()), id, subject),
    from((n, s) => together(claude.create(n, s), claude.update(n, "completed")), id, subject),
    from((tasks) => claude.tool("TaskList", {}, { details: { tasks } }), listing),
    from(
      (content) => ({ type: "attachment", cwd: SECRET, attachment: { type: "task_reminder", content } }),
      listing,
    ),
    from(
      (s) => claude.tool("TaskCreate", { subject: s, metadata: SECRET }, { isError: true, text: SECRET }),
      subject,
    ),
    from(
      (n, s, to) => {
        const details = { taskId: String(n), updatedFields: ["status", SECRET], statusChange: { to } };
        return claude.tool("TaskUpdate", { id: "1", subject: s, owner: SECRET }, { text: SECRET, details });
      },
      id,
      subject,
      status,
    ),
    from(
      (content, s) =>
        claude.tool("TodoWrite", {}, { details: { newTodos: [{ content, status: s, activeForm: SECRET }] } }),
      subject,
      status,
    ),
    from(([task]) => claude.tool("TaskGet", { taskId: SECRET }, { details: { task } }), listing),
    from(() => [...shell(), claude.says(SECRET), ...claude.compaction()]),
  ],
  yoi: [
    from(yoi.create, subject, subject),
    from(yoi.update, id, yoiStatus),
    from(
      yoi.snapshot,
      fc.array(fc.record({ taskid: id, status: yoiStatus, subject, description: subject }), { maxLength: 3 }),
    ),
    from((s) => {
      const items = [
        { type: "message", role: "user", content: SECRET },
        { type: "tool_call", ...yoi.create(s).data },
      ];
      return { event: "history", data: { items, greeting: SECRET } };
    }, subject),
    from(
      (s, is_error, taskid) => {
        const call = yoi.create(s);
        const snapshot = { tasks: [{ taskid, status: "pending", subject: s, description: "" }] };
        const output = JSON.stringify({ snapshot, note: SECRET });
        return [call, { event: "tool_result", data: { id: call.data.id, is_error, output } }];
      },
      subject,
      fc.boolean(),
      id,
    ),
    from(() => yoi.call("Bash", { command: SECRET })),
  ],
  Codex: [
    from(codex.plan, steps, fc.constantFrom("Plan updated", SECRET)),
    from(
      (text, completed) => ({
        type: "item.updated",
        item: { type: "todo_list", items: [{ text, completed }] },
      }),
      subject,
      fc.boolean(),
    ),
    from((start) => codex.hears(SECRET).slice(start), fc.nat(2)),
    from(codex.rollback, fc.nat(3)),
    from(
      (step, ending) => {
        const plan = JSON.stringify({ explanation: SECRET, plan: [{ step, status: "pending" }] });
        return codex.script(
          `text("${SECRET}"); await tools.update_plan(${plan})`,
          `Script ${ending}\n${SECRET}`,
        );
      },
      subject,
      fc.constantFrom("completed", "failed", "running with cell ID 1"),
    ),
    from(() => codex.tool("wait", { cell_id: "1", note: SECRET }, `Script completed\n${SECRET}`)),
    from(() => codex.tool("shell", { command: [SECRET] }, SECRET)),
  ],
  "Gemini CLI": [
    from((n) => gemini.hears(SECRET, `message-${n}`), id),
    from((n) => ({ $rewindTo: `message-${n}` }), id),
    from(
      (n, m, title, status, state) => {
        const args = { description: title, parentId: SECRET };
        const shown = { [`task: ${title} (${n})`]: status };
        const call = gemini.call("tracker_create_task", args, `Created task ${n}`, shown, state);
        return gemini.calls([call, gemini.call("glob", { pattern: SECRET }, SECRET)], `message-${m}`);
      },
      id,
      id,
      subject,
      status,
      fc.constantFrom("success", "error"),
    ),
    from((shown) => gemini.calls([gemini.call("write_todos", {}, SECRET, shown)]), steps),
    from(gemini.streamedTodos, steps, fc.constantFrom("success", SECRET)),
  ],
  OpenCode: [
    from(
      (s, state) => opencode.streamed(opencode.todoPart(s, state)),
      steps,
      fc.constantFrom("completed", "error"),
    ),
    from((s) => opencode.exported({ one: [{ type: "text", text: SECRET }, opencode.todoPart(s)] }), steps),
    from(() => ({ type: "session.updated", sessionID: SECRET, info: { title: SECRET, directory: SECRET } })),
  ],
  ACP: [
    from(acp.plan, steps),
    from(
      (planId, s) => acp.update({ sessionUpdate: "plan_update", plan: { planId, entries: acp.entries(s) } }),
      subject,
      steps,
    ),
    from((planId) => acp.update({ sessionUpdate: "plan_removed", planId }), subject),
    from(() => acp.update({ sessionUpdate: "agent_message_chunk", content: { text: SECRET } })),
  ],
};

describe.each(Object.entries(stepsByFormat))("any %s history", (_format, choices) => {
  const histories = fc
    .array(fc.oneof(...choices), { maxLength: 25, size: "max" })
    .map((parts) => parts.flat());

  test("gives the same list however the stream is cut", () => {
    const property = fc.property(
      histories,
      fc.array(fc.nat(), { maxLength: 60, size: "max" }),
      (entries, points) => {
        const text = toLines(entries);
        const cuts = [0, ...points.map((point) => point % (text.length + 1)).sort((a, b) => a - b)];
        const chunks = cuts.map((start, index) => text.slice(start, cuts[index + 1]));
        expect(replay(chunks).tasks).toEqual(reduceHistory(EMPTY_TASK_STATE, entries).tasks);
      },
    );
    fc.assert(property, SETTINGS);
  });

  test("gives the same list when resumed at any point from a saved state, which stays unchanged", () => {
    const property = fc.property(histories, (entries) => {
      const expected = JSON.stringify(reduceHistory(EMPTY_TASK_STATE, entries).tasks);
      for (let point = 0; point <= entries.length; point++) {
        const saved = JSON.stringify(reduceHistory(EMPTY_TASK_STATE, entries.slice(0, point)));
        const state = JSON.parse(saved);
        expect(JSON.stringify(reduceHistory(state, entries.slice(point)).tasks)).toBe(expected);
        expect(JSON.stringify(state)).toBe(saved);
      }
    });
    fc.assert(property, { ...SETTINGS, numRuns: 40 });
  });

  test("gives the same list from the used parts alone, which hold nothing else", () => {
    const property = fc.property(histories, (entries) => {
      const { state, used } = distillHistory(EMPTY_TASK_STATE, entries);
      const text = toLines(used.filter(Boolean));
      expect(replay([text]).tasks).toEqual(state.tasks);
      expect(text).not.toContain(SECRET);
    });
    fc.assert(property, SETTINGS);
  });

  test("is read without an error when any one value is replaced by another", () => {
    const property = fc.property(histories, fc.nat(200), fc.jsonValue(), (entries, target, junk) => {
      let seen = 0;
      const damaged = entries.map((entry) =>
        JSON.parse(JSON.stringify(entry), (key, value) => (key && seen++ === target ? junk : value)),
      );
      for (const task of reduceHistory(EMPTY_TASK_STATE, damaged).tasks) {
        expect(Object.values(task).map((value) => typeof value)).toEqual(Array(4).fill("string"));
      }
      for (const message of damaged.flatMap(messagesOf)) expect(message.text).toBeTypeOf("string");
    });
    fc.assert(property, SETTINGS);
  });
});

test("a BOM, CRLF, blank lines, bad JSON and a missing last newline change nothing", () => {
  const [first, second] = [yoi.create("A"), yoi.create("B")].map((entry) => JSON.stringify(entry));
  const text = `\uFEFF${first}\r\n\r\n{broken}\r\nnull\r\n[1]\r\n${second}`;
  expect(replay([text]).tasks.map((task) => task.subject)).toEqual(["A", "B"]);
});

test("a line past the limit is passed over, and the next one is read", () => {
  const parser = new EntryParser();
  const chunks = ['{"a":"', "x".repeat(MAX_LINE_LENGTH), '"}\n{"b":1}\n'];
  expect(chunks.flatMap((chunk) => parser.push(chunk))).toEqual([{ b: 1 }]);
});

// Recordings of real agents aren't ours to ship. Each NAME.jsonl has its list in NAME.expected.json.
const recordings =
  process.env.TEST_TRANSCRIPTS ?? path.join(import.meta.dirname, "../../../../shared/transcripts");

test.skipIf(!existsSync(recordings))("real transcripts give their expected lists", () => {
  for (const file of readdirSync(recordings).filter((name) => name.endsWith(".jsonl"))) {
    const read = (name) => readFileSync(path.join(recordings, name), "utf8");
    const expected = JSON.parse(read(file.replace(".jsonl", ".expected.json")));
    const state = replay([read(file)]);
    expect(state.format, file).not.toBeNull();
    expect(state.tasks, file).toMatchObject(expected);
  }
});
