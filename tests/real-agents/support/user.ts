// One person's machine inside the sandbox: a new home, a project, a coding agent and the model behind it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { callerAt } from "../../../server/src/testing/caller.ts";
import { CLI } from "../../support/askthread.ts";
import { programs } from "../../support/programs.ts";
import { driveTerminal } from "../../support/tmux.ts";
import type { RealAgent } from "./real-agent.ts";
import type { RunOptions, Sandbox } from "./sandbox.ts";
import { startScriptedModel } from "./scripted-model.ts";

const shellWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

function lastScreen(terminal): string {
  try {
    return terminal.screen();
  } catch {
    return "The terminal has closed.";
  }
}

/** An agent of its own on the server, so that no test sees another's cards or wakes. */
async function enrol(server, name: string) {
  const { id } = await server.owner.post("/companies/current/agents", { name });
  const { token } = await server.owner.post(`/agents/${id}/keys`, { name });
  return { id, ...callerAt(server.url, token) };
}

export async function newUser(sandbox: Sandbox, server, program: RealAgent, folderName = "shop") {
  const own = fs.mkdtempSync(path.join(sandbox.root, "user-"));
  const [home, bin] = [path.join(own, "home"), path.join(own, "bin")];
  const folder = path.join(home, folderName);
  const write = (name: string, text: string, mode?: number) => {
    fs.mkdirSync(path.dirname(path.resolve(home, name)), { recursive: true });
    fs.writeFileSync(path.resolve(home, name), text, { mode });
  };

  const commands = [];
  const terminals = [];
  const explain = () =>
    [...commands.map((each) => each.output()), ...terminals.map(lastScreen)].join("\n---\n");
  const modelSocket = path.join(own, "model.sock");
  const model = await startScriptedModel(program.dialect, modelSocket, explain);
  const modelUrl = `http://127.0.0.1:${(await sandbox.join(0, modelSocket)).port}`;

  const agent = await enrol(server, path.basename(own));
  const { env: agentEnv, files } = program.setUp({ home, folder, modelUrl });
  for (const [name, text] of Object.entries(files)) write(name, text);
  write(".local/share/askthread/agent.key", agent.key, 0o600);
  fs.copyFileSync(`${server.dataDir}/server.json`, `${home}/.local/share/askthread/server.json`);
  write(`${bin}/askthread`, `#!/bin/sh\nexec node ${shellWord(CLI)} "$@"\n`, 0o755);
  fs.symlinkSync(process.execPath, `${bin}/node`);
  const installed = path.join(programs.codingAgents.found, "node_modules", program.program);
  fs.symlinkSync(installed, `${bin}/${program.command}`);

  const env = { HOME: home, PATH: `${bin}:/usr/bin:/bin`, SHELL: "/bin/bash", LANG: "C.UTF-8", ...agentEnv };
  function run(command: string, args: string[] = [], options: RunOptions = {}) {
    const running = sandbox.run(command, args, { cwd: folder, ...options, env: { ...env, ...options.env } });
    commands.push(running);
    return running;
  }
  await run("git", ["init", "--quiet", folder], { cwd: home });

  const cards = async (status = "pending") =>
    (await server.owner.get(`/companies/current/interactions?agentId=${agent.id}&status=${status}`)).map(
      (card) => ({ ...card, path: `/issues/${card.issueId}/interactions/${card.id}` }),
    );

  return {
    home,
    /** The project: an empty git repository, where commands run. */
    folder,
    model,
    /** The API as the person who answers, and as this user's agent. */
    owner: server.owner,
    agent,
    write,
    read: (name: string) => fs.readFileSync(path.resolve(home, name), "utf8"),
    run,
    askthread: (...args: string[]) => run("askthread", args),
    headless: (prompt: string, ...flags: string[]) =>
      run(program.command, [...program.headless(prompt), ...flags]),
    cards,
    /** This agent's one pending card, once it has been asked. */
    async nextCard() {
      await expect.poll(cards, { timeout: 60_000 }).toHaveLength(1);
      return (await cards())[0];
    },

    /** Runs a command in tmux, by default the coding agent itself. */
    async terminal(words = [program.command], { columns = 120, rows = 40 } = {}) {
      const socket = ["-u", "-f", "/dev/null", "-S", path.join(own, `tmux-${terminals.length}.sock`)];
      const command = `${words.map(shellWord).join(" ")}; echo "exit $?"; cat`;
      await run("tmux", [...socket, "new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, command]);
      // With -N this client never starts a server, which would be outside the sandbox.
      const terminal = driveTerminal((...args) =>
        execFileSync(programs.tmux.found, ["-N", ...socket, ...args], {
          encoding: "utf8",
          env: {},
          stdio: "pipe",
        }),
      );
      terminals.push(terminal);
      return terminal;
    },

    async leave() {
      for (const terminal of terminals)
        await Promise.resolve()
          .then(terminal.close)
          .catch(() => {});
      for (const command of commands) command.kill();
      model.close();
    },
  };
}

export type User = Awaited<ReturnType<typeof newUser>>;
