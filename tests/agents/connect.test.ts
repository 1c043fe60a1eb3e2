import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "../support/askthread.ts";
import { homeWith } from "../support/home.ts";

const json = (value, indent = 2) => `${JSON.stringify(value, null, indent)}\n`;
const otherServer = { mcpServers: { docs: { command: "docs-server" } }, theme: "dark" };
const otherHook = { matcher: "Bash", hooks: [{ type: "command", command: "./audit.sh" }] };
const CODEX_CONFIG =
  '# Mine\nmodel = "small"\n\n# Docs\n[mcp_servers.docs]\ncommand = "docs-server" # keep\n';

/** A stand-in. Reaching a real server is tested with the real agents. */
async function serverThatSays(status, body) {
  const server = createServer((_request, response) => response.writeHead(status).end(JSON.stringify(body)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test.each([
  {
    args: ["claude-code", "--hook"],
    before: {
      ".claude.json": json(otherServer),
      ".claude/settings.json": json({ hooks: { PermissionRequest: [otherHook] } }, 4),
    },
    skill: ".claude/skills/askthread",
  },
  {
    args: ["codex", "--hook", "--relay"],
    before: { ".codex/config.toml": CODEX_CONFIG },
    skill: ".agents/skills/askthread",
  },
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
  await connect("claude-code");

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
  const remote = {
    ASKTHREAD_URL: await serverThatSays(200, { name: "Builder" }),
    ASKTHREAD_API_KEY: "secret-key",
  };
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

test("what the user had of the same settings is kept by connect, and by --undo after later changes", async () => {
  const own = {
    permissions: { allow: ["mcp__askthread__wait_for_answer"] },
    env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" },
  };
  const toml = "[tools.update_plan]\nenabled = false\n";
  const { connect, read, home } = homeWith({
    ".claude/settings.json": json(own),
    ".codex/config.toml": toml,
  });
  await Promise.all([connect("claude-code"), connect("codex")]);
  const settings = JSON.parse(read(".claude/settings.json"));
  expect(settings.permissions.allow).toContain("mcp__askthread__request_confirmation");
  expect(settings.permissions.allow.join()).not.toMatch(/call_service|answer_card|\*/);
  expect(read(".codex/config.toml")).toContain(toml);

  settings.permissions.allow.push("Bash(ls)");
  fs.writeFileSync(`${home}/.claude/settings.json`, JSON.stringify(settings));
  await Promise.all([connect("claude-code", "--undo"), connect("codex", "--undo")]);
  own.permissions.allow.push("Bash(ls)");
  expect(read(".claude/settings.json")).toBe(JSON.stringify(own));
  expect(read(".codex/config.toml")).toBe(toml);
});

/** As version 0.1.0 left them, from an install that has since gone. */
const OLD_LAUNCH = { command: "/gone/node", args: ["/gone/dist/cli.js", "mcp", "--data-dir", "/gone/data"] };
const OLD_HOOK =
  "'/gone/node' '/gone/dist/cli.js' 'permission-hook' '--timeout' '600s' '--data-dir' '/gone/data'";
const OWN_SETTINGS = { env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" } };
const RELEASED_FILES = {
  ".claude.json": json({ theme: "dark", mcpServers: { askthread: { type: "stdio", ...OLD_LAUNCH } } }),
  ".claude/settings.json": json({
    ...OWN_SETTINGS,
    hooks: { PermissionRequest: [{ hooks: [{ type: "command", command: OLD_HOOK, timeout: 630 }] }] },
  }),
  ".claude/skills/askthread/SKILL.md": "An older skill",
  ".codex/config.toml": `${CODEX_CONFIG}\n[mcp_servers.askthread]\ncommand = "/gone/node"\nargs = ${JSON.stringify(OLD_LAUNCH.args)}\n`,
};
const WITHOUT_RELEASED = {
  ".claude.json": json({ theme: "dark" }),
  ".claude/settings.json": json(OWN_SETTINGS),
  ".codex/config.toml": CODEX_CONFIG,
};

test("--undo removes what the released version wrote", async () => {
  const { connect, files } = homeWith(RELEASED_FILES);
  await Promise.all([connect("claude-code", "--undo"), connect("codex", "--undo")]);
  expect(files()).toEqual(WITHOUT_RELEASED);
});

test("doctor finds each entry whose paths have gone, and its fix mends it", async () => {
  const { connect, files, options } = homeWith({ ...RELEASED_FILES, ".cursor/mcp.json": "{" });
  async function doctor() {
    const { stdout } = await execa(process.execPath, [CLI, "doctor", "--json"], options);
    return JSON.parse(stdout).findings.filter(({ check }) => check === "coding agents");
  }
  const gone = (what, fix) => ({
    status: "problem",
    found: expect.stringMatching(`^${what} in .* /gone/node and /gone/dist/cli.js`),
    fix: `Run \`askthread connect ${fix}\`.`,
  });
  expect(await doctor()).toMatchObject([
    gone("Claude Code's MCP server", "claude-code"),
    gone("Claude Code's hook", "claude-code"),
    gone("Codex's MCP server", "codex"),
    { status: "warning", found: expect.stringContaining("mcp.json: line 1 isn't valid JSON") },
  ]);

  fs.rmSync(`${options.cwd}/.cursor/mcp.json`);
  await Promise.all([connect("claude-code", "--data-dir", "."), connect("codex", "--data-dir", "moved")]);
  expect((await doctor()).filter(({ status }) => status !== "ok")).toMatchObject([
    { status: "warning", found: expect.stringMatching(/^Codex's MCP server .*moved, which isn't there/) },
  ]);

  await Promise.all([connect("claude-code", "--undo"), connect("codex", "--undo")]);
  expect(files()).toEqual(WITHOUT_RELEASED);
});

test("doctor's fix keeps the data directory, and connect takes a saved hook along with its time-out", async () => {
  const ownHooks = `{ "hooks": { "PermissionRequest": [\n  // Audit\n  ${JSON.stringify(otherHook)}\n] } }`;
  const { connect, read, home, options } = homeWith({ ".claude/settings.json": ownHooks, "old/x": "" });
  const agents = ["claude-code", "codex"];
  await Promise.all(agents.map((name) => connect(name, "--hook-timeout", "1h", "--data-dir", "old")));
  fs.writeFileSync(`${home}/.claude.json`, read(".claude.json").replace(process.execPath, "/gone/node"));
  const config = read(".codex/config.toml");
  fs.writeFileSync(`${home}/.codex/config.toml`, config.replace("trusted_hash", "enabled = false\n$&"));
  const { stdout } = await execa(process.execPath, [CLI, "doctor"], options);
  expect(stdout).toMatch(/Run `askthread connect claude-code --data-dir '.*old'`/);

  await Promise.all(agents.map((name) => connect(name, "--data-dir", "new")));
  for (const file of [".claude/settings.json", ".codex/hooks.json"])
    expect(read(file)).toMatch(/3600s.*--data-dir.*\/new/s);
  expect(read(".claude/settings.json")).toContain("// Audit");
  expect(read(".codex/config.toml")).toContain("enabled = false");
});

test("a key that the user's entry takes from a variable is never written in its place", async () => {
  const env = { ASKTHREAD_API_KEY: `\${ASKTHREAD_API_KEY}` };
  const { connect, files } = homeWith(
    { ".claude.json": json({ mcpServers: { askthread: { ...OLD_LAUNCH, env } } }) },
    () => ({ ASKTHREAD_API_KEY: "secret-key" }),
  );
  expect(await connect("claude-code", "--relay")).toMatchObject({ exitCode: 0, stderr: "" });
  expect(JSON.stringify(files())).not.toContain("secret-key");
});

const PERSONS_KEY = `askthread_user_${"k".repeat(43)}`;

test.each([
  ["claude-code", ["--hook", "--relay"], ".claude.json"],
  ["codex", ["--hook", "--relay"], ".codex/config.toml"],
  ["opencode", ["--relay"], "config/opencode/opencode.json"],
])("%s is never given a person's key, and loses one that was saved", async (name, flags, file) => {
  const { home, read, files, options } = homeWith({}, () => ({ ASKTHREAD_URL: "http://127.0.0.1:1" }));
  const run = (key, ...args) =>
    execa(process.execPath, [CLI, ...args], { ...options, env: { ...options.env, ASKTHREAD_API_KEY: key } });
  await run("agents-key", "connect", name, ...flags);
  fs.writeFileSync(`${home}/${file}`, read(file).replace("agents-key", PERSONS_KEY));

  const { stdout: report } = await run("", "doctor", "--json");
  expect(JSON.parse(report).findings).toContainEqual(
    expect.objectContaining({ status: "problem", found: expect.stringContaining("holds a person's key") }),
  );
  const { stdout, stderr } = await run(PERSONS_KEY, "connect", name);
  expect(stderr).toMatch(/so it is not saved.*Removed a person's key.*revoke it/s);
  expect(read(file)).toContain("http://127.0.0.1:1");
  expect(JSON.stringify([files(), report, stdout, stderr])).not.toContain(PERSONS_KEY);
});

test("a saved key doesn't follow the entry to another server", async () => {
  const env = { ASKTHREAD_URL: "http://127.0.0.1:1", ASKTHREAD_API_KEY: "secret-key" };
  const saved = { ".claude.json": json({ mcpServers: { askthread: { ...OLD_LAUNCH, env } } }) };
  const elsewhere = await serverThatSays(200, { name: "Builder" });
  const { connect, files } = homeWith(saved, () => ({ ASKTHREAD_URL: elsewhere }));
  expect(await connect("claude-code")).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("its saved key is for another server"),
  });
  expect(files()).toEqual(saved);
});

test("connect ends by saying whether it reached the server that the entry names", async () => {
  const { options } = homeWith();
  async function lastLine(env = {}) {
    const ran = await execa(process.execPath, [CLI, "connect", "cursor"], {
      ...options,
      env: { ...options.env, ...env },
    });
    expect(ran.exitCode).toBe(0);
    return ran.stdout.split("\n").at(-1);
  }
  expect(await lastLine()).toMatch(/^Didn't reach the server.*askthread serve/);
  const refusing = await serverThatSays(401, { error: "This key is unknown.", code: "unauthorized" });
  expect(await lastLine({ ASKTHREAD_URL: refusing, ASKTHREAD_API_KEY: "key" })).toMatch(
    /^The server refused/,
  );
  const reached = 'Reached the server, as the agent "Builder".';
  const accepting = await serverThatSays(200, { name: "Builder" });
  expect(await lastLine({ ASKTHREAD_URL: accepting, ASKTHREAD_API_KEY: "key" })).toBe(reached);
  expect(await lastLine()).toBe(reached);
});
