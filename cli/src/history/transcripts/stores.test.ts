import {
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { EMPTY_TASK_STATE, reduceHistory } from "@askthread/task-history";
import { claude, codex, toLines } from "@askthread/task-history/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { claudeCodeTranscripts } from "./claude-code-transcripts.ts";
import { codexTranscripts } from "./codex-transcripts.ts";
import { FileTranscript } from "./file-transcript.ts";

let home: string;
let seconds = 0;
beforeEach(() => {
  home = realpathSync(mkdtempSync(path.join(tmpdir(), "askthread-")));
  return () => rmSync(home, { recursive: true });
});

/** Each file is newer than the one before. */
function write(name, entries) {
  const file = path.join(home, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, toLines(entries.flat()));
  utimesSync(file, ++seconds, seconds);
  return file;
}

function folder(name) {
  mkdirSync(path.join(home, name), { recursive: true });
  return path.join(home, name);
}

const meta = (payload) => ({ type: "session_meta", payload });
const rollout = (ids, day = "2026/01/02") => `sessions/${day}/rollout-2026-01-02T10-00-00-${ids}.jsonl`;

const STORES = {
  "Claude Code": {
    open: claudeCodeTranscripts,
    save(cwd, prompt, isSidechain = false) {
      const name = cwd.replace(/[^a-zA-Z0-9]/g, "-");
      const project = name.length > 200 ? `${name.slice(0, 200)}-1x2y3z` : name;
      const opening = {
        type: "file-history-snapshot",
        snapshot: "x".repeat(prompt === "Long" ? 300_000 : 0),
      };
      write(`projects/${project}/${seconds}.jsonl`, [opening, { ...claude.hears(prompt), cwd, isSidechain }]);
    },
  },
  Codex: {
    open: codexTranscripts,
    save(cwd, prompt, isSide = false) {
      const source = isSide ? { subagent: "review" } : "cli";
      const base_instructions = "x".repeat(prompt === "Long" ? 300_000 : 0);
      write(rollout(seconds), [meta({ base_instructions, cwd, source }), codex.hears(prompt)]);
    },
  },
};

describe.each(Object.entries(STORES))("the conversations of %s", (_name, { open, save }) => {
  const promptsOf = async (place, limit = 20) =>
    (await open(home).recent(place, limit)).map(({ firstPrompt }) => firstPrompt);

  test("are exactly the folder's own, whatever it is called", async () => {
    const long = "deep/".repeat(50);
    const names = [
      "my.app",
      "my app",
      "my_app",
      "my/app",
      "my",
      "日本",
      "中国",
      "🚢",
      `${long}a`,
      `${long}b`,
    ];
    for (const name of names) save(folder(name), name);
    for (const name of names) expect(await promptsOf(folder(name))).toEqual([name]);
    expect(await promptsOf(folder("none"))).toEqual([]);
  });

  test("are found through a link, and after a long first line, but never a side agent's", async () => {
    const [real, link] = [folder("real"), path.join(home, "link")];
    symlinkSync(real, link);
    save(real, "Long");
    save(link, "Linked");
    save(real, "Side", true);
    for (const place of [real, link]) expect(await promptsOf(place)).toEqual(["Linked", "Long"]);
    expect(await promptsOf(real, 1)).toEqual(["Linked"]);
  });

  test("are found behind any number of other folders' newer ones", async () => {
    save(folder("mine"), "Mine");
    for (let count = 0; count < 520; count++) save(path.join(home, "mine "), "Theirs");
    expect(await promptsOf(folder("mine"))).toEqual(["Mine"]);
  });
});

describe("a Codex thread that was rewound", () => {
  const TODAY = new Date().toISOString().slice(0, 10).replaceAll("-", "/");
  const turn = (step) => [...codex.hears(`Do ${step}`), ...codex.plan({ [step]: "pending" })];
  const continuing = (thread_id, kept) =>
    meta({ cwd: home, history_base: { thread_id, end_byte_offset: Buffer.byteLength(toLines(kept)) } });

  function follow(transcript) {
    let state = EMPTY_TASK_STATE;
    return async () => {
      for await (const event of transcript.readNew()) {
        if (event.type === "replaced") state = EMPTY_TASK_STATE;
        if (event.type === "entries") state = reduceHistory(state, event.entries);
        if (event.lacksStart) return "lacks its start";
      }
      return state.tasks.map(({ subject }) => subject).join();
    };
  }

  test("is followed into each new rollout, offered once, and carried on by a fork", async () => {
    const first = [meta({ cwd: home }), ...turn("日本")];
    write(rollout("t"), [first, turn("B")]);
    const store = codexTranscripts(home);
    const steps = follow(await store.find({ id: "t", folder: home }));
    expect(await steps()).toBe("B");

    write(rollout("t_r1", TODAY), []);
    expect(await steps()).toBe("B");
    const second = [continuing("t", first)];
    write(rollout("t_r1", TODAY), [second, turn("C")]);
    expect(await steps()).toBe("C");
    write(rollout("t_r2", TODAY), [continuing("r1", second)]);
    expect(await steps()).toBe("日本");
    expect(await store.recent(home, 20)).toMatchObject([{ firstPrompt: "Do 日本" }]);

    const fork = write(rollout("f"), [continuing("t", first)]);
    expect(await follow(new FileTranscript(fork))()).toBe("日本");
  });

  test("says so when its start is missing, or leads in a circle", async () => {
    write(rollout("b"), [continuing("a", turn("B"))]);
    for (const base of ["gone", "b"]) {
      const file = write(rollout("a"), [continuing(base, turn("A"))]);
      expect(await follow(new FileTranscript(file))()).toBe("lacks its start");
    }
  });
});
