import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "../support/askthread.ts";

/** A throwaway home with these files. The command sees no other environment. */
function homeWith(files = {}, variables = (_home) => ({})) {
  const home = fs.mkdtempSync(path.join(tmpdir(), "askthread home's "));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    fs.writeFileSync(path.join(home, name), text);
  }
  const env = {
    HOME: home,
    XDG_DATA_HOME: `${home}/data`,
    XDG_CONFIG_HOME: `${home}/config`,
    ...variables(home),
  };
  const options = { cwd: home, env, extendEnv: false, reject: false };
  const read = (name) => fs.readFileSync(path.join(home, name), "utf8");
  return {
    home,
    read,
    options,
    connect: (...args) => execa(process.execPath, [CLI, "connect", ...args], options),
    files: () =>
      Object.fromEntries(
        fs
          .readdirSync(home, { recursive: true })
          .filter((name) => fs.statSync(path.join(home, name)).isFile())
          .map((name) => [name, read(name)]),
      ),
  };
}

const json = (value, indent = 2) => `${JSON.stringify(value, null, indent)}\n`;
const otherServer = { mcpServers: { docs: { command: "docs-server" } }, theme: "dark" };
const otherHook = { matcher: "Bash", hooks: [{ type: "command", command: "./audit.sh" }] };
const CODEX_CONFIG =
  '# Mine\nmodel = "small"\n\n# Docs\n[mcp_servers.docs]\ncommand = "docs-server" # keep\n';

test.each([
  {
    args: ["claude-code", "--hook"],
    before: {
      ".claude.json": json(otherServer),
      ".claude/settings.json": json({ hooks: { PermissionRequest: [otherHook] } }, 4),
    },
    skill: ".claude/skills/askthread",
  },
  { args: ["codex"], before: { ".codex/config.toml": CODEX_CONFIG }, skill: ".agents/skills/askthread" },
  {
    args: ["codex"],
    before: { ".codex/config.toml": CODEX_CONFIG.replaceAll("\n", "\r\n") },
    skill: ".agents/skills/askthread",
  },
  {
    args: ["cursor"],
    before: { ".cursor/mcp.json": `// Mine\n${json(otherServer, "\t")}` },
    skill: ".cursor/skills/askthread",
  },
  { args: ["claude-code", "--hook"], before: {}, skill: ".claude/skills/askthread" },
])("connect $args is repeatable, and --undo restores every byte", async ({ args, before, skill }) => {
  const { connect, files, read } = homeWith(before);
  await connect(...args, "--dry-run");
  expect(files()).toEqual(before);

  expect(await connect(...args)).toMatchObject({ exitCode: 0, stderr: "" });
  expect(read(`${skill}/SKILL.md`)).toBe(fs.readFileSync("skills/askthread/SKILL.md", "utf8"));
  for (const name of Object.keys(before))
    expect(read(name)).toMatch(/docs-server.*cli\.js|audit\.sh.*cli\.js/s);
  expect((await connect(...args)).stdout).toContain("already connected");

  await connect(args[0], "--undo");
  expect(files()).toEqual(before);
});

test("the saved server starts as written, with no PATH", async () => {
  const { connect, read, options } = homeWith({}, (home) => ({ CLAUDE_CONFIG_DIR: `${home}/moved` }));
  await connect("claude-code", "--hook");

  const { command, args } = JSON.parse(read("moved/.claude.json")).mcpServers.askthread;
  const server = execa(command, args, { ...options, lines: true });
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" })}\n`);
  const { value } = await server.iterable().next();
  server.stdin.end();
  expect(value).toContain("wait_for_answer");
});

test("what was added to Codex's settings after connecting survives, and so does a changed setting", async () => {
  const { connect, read, home } = homeWith({}, (home) => ({ CODEX_HOME: `${home}/codex` }));
  await connect("codex");
  const later = '# Trusted\n[projects."/srv/shop"]\ntrust_level = "trusted"\n';
  fs.appendFileSync(`${home}/codex/config.toml`, `tool_timeout_sec = 90\n\n${later}`);
  await connect("codex", "--data-dir", "elsewhere");
  expect(read("codex/config.toml")).toMatch(/elsewhere.*tool_timeout_sec = 90/s);
  await connect("codex", "--undo");
  expect(read("codex/config.toml")).toBe(later);
});

test("a linked settings file stays a link, and a remote server's key goes in a private file", async () => {
  const remote = { ASKTHREAD_URL: "https://ask.example.com", ASKTHREAD_API_KEY: "secret-key" };
  const { connect, read, home } = homeWith({ "dotfiles/claude.json": "{}" }, () => remote);
  fs.symlinkSync("dotfiles/claude.json", `${home}/.claude.json`);
  const { stdout, stderr } = await connect("claude-code");
  expect(stdout + stderr).not.toContain("secret-key");
  expect(JSON.parse(read("dotfiles/claude.json")).mcpServers.askthread.env).toEqual(remote);
  expect(fs.statSync(`${home}/.claude.json`).mode & 0o077).toBe(0);
});

test.each([
  ["claude-code", ".claude/settings.json", '{\n"hooks": }', "line 2 isn't valid JSON"],
  ["claude-code", ".claude.json", '{"mcpServers": []}', "mcpServers isn't an object"],
  ["cursor", ".cursor/mcp.json", '{"mcpServers": {"askthread": {"url": "x"}}}', "set up another way"],
  ["codex", ".codex/config.toml", "model = ", "line 1 isn't valid TOML"],
  ["codex", ".codex/config.toml", 'mcp_servers = { docs = { command = "d" } }', "written inline"],
])("connect %s changes nothing when %s is %j", async (agent, file, text, cause) => {
  const { connect, files } = homeWith({ [file]: text });
  const hook = agent === "claude-code" ? ["--hook"] : [];
  expect(await connect(agent, ...hook)).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining(cause),
  });
  expect(files()).toEqual({ [file]: text });
});
