import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI } from "../support/askthread.ts";
import { homeWith } from "../support/home.ts";

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const OPENCODE = "config/opencode";
const theirHook = { matcher: "write_file", hooks: [{ type: "command", command: "./audit.sh" }] };

test.each([
  { name: "gemini-cli", before: {}, settings: ".gemini/settings.json" },
  {
    name: "gemini",
    before: {
      "moved/.gemini/settings.json": `// Mine\r\n${JSON.stringify({ hooks: { BeforeTool: [theirHook] }, experimental: {} })}\r\n`,
    },
    variables: (home) => ({ GEMINI_CLI_HOME: `${home}/moved` }),
    settings: "moved/.gemini/settings.json",
  },
  { name: "opencode", before: {}, settings: `${OPENCODE}/opencode.json` },
  {
    name: "opencode",
    before: {
      [`${OPENCODE}/opencode.json`]: json({ model: "small" }),
      [`${OPENCODE}/opencode.jsonc`]: '{\n\t// Mine\n\t"permission": "ask",\n}\n',
    },
    settings: `${OPENCODE}/opencode.jsonc`,
  },
  {
    name: "opencode",
    before: {},
    variables: (home) => ({ OPENCODE_CONFIG_DIR: `${home}/moved` }),
    settings: "moved/opencode.json",
  },
])("connect $name edits $settings once, and --undo restores every byte", async (given) => {
  const { name, before, variables, settings } = given;
  const { connect, files, read } = homeWith(before, variables);
  expect(await connect(name)).toMatchObject({ exitCode: 0, stderr: "" });
  expect(read(settings)).toContain("cli.js");
  expect((await connect(name)).stdout).toContain("already connected");

  await connect(name, "--undo");
  expect(files()).toEqual(before);
});

test("the skill that Gemini CLI and Codex share stays until both are undone", async () => {
  const { connect, files } = homeWith();
  await connect("codex");
  const withCodex = files();
  await connect("gemini-cli");
  await connect("gemini-cli", "--undo");
  expect(files()).toEqual(withCodex);
  await connect("codex", "--undo");
  expect(files()).toEqual({});
});

test("doctor finds a hook and a plugin whose scripts have gone", async () => {
  const { connect, read, home, options } = homeWith();
  fs.mkdirSync(path.join(home, "data/askthread"), { recursive: true });
  const saved = { "gemini-cli": ".gemini/settings.json", opencode: `${OPENCODE}/plugins/askthread.js` };
  for (const [name, file] of Object.entries(saved)) {
    await connect(name);
    fs.writeFileSync(path.join(home, file), read(file).replace(/(-hook|-plugin)\.js/, "-gone.js"));
  }
  const { stdout } = await execa(process.execPath, [CLI, "doctor", "--json"], options);
  const found = JSON.parse(stdout).findings.map((finding) => finding.found);
  expect(found.filter((text) => /^(Gemini CLI|OpenCode)'s/.test(text))).toEqual([
    expect.stringMatching(/^Gemini CLI's MCP server in .*settings\.json$/),
    expect.stringMatching(/^Gemini CLI's BeforeTool hook .* has gone: .*gemini-cli-gone\.js/),
    expect.stringMatching(/^OpenCode's MCP server in .*opencode\.json$/),
    expect.stringMatching(/^OpenCode's plugin .* has gone: .*opencode-gone\.js/),
  ]);
});

test("Gemini CLI keeps the user's own choices, and finds the policy where they list their own", async () => {
  const { connect, read, home } = homeWith({
    ".gemini/settings.json": json({ policyPaths: ["/mine"], experimental: { taskTracker: false } }),
  });
  await connect("gemini-cli");
  expect(JSON.parse(read(".gemini/settings.json"))).toMatchObject({
    policyPaths: ["/mine", `${home}/.gemini/policies/askthread.toml`],
    experimental: { taskTracker: false },
  });
});

test("Gemini CLI's hook keeps a call's arguments, and overrules a conversation that the model named", async () => {
  const { connect, read, options } = homeWith();
  await connect("gemini-cli");
  const { command } = JSON.parse(read(".gemini/settings.json")).hooks.BeforeTool[0].hooks[0];
  const tool_input = { issue: "ACME-1", _meta: { "askthread/conversation": { id: "other", folder: "/" } } };
  const input = JSON.stringify({ session_id: "mine", cwd: "/shop", tool_input });

  const { stdout } = await execa("/bin/sh", ["-c", command], { ...options, input });
  expect(JSON.parse(stdout).hookSpecificOutput.tool_input).toEqual({
    issue: "ACME-1",
    _meta: { "askthread/conversation": { id: "mine", folder: "/shop" } },
  });
});

test.each([
  { theirs: { permission: "allow" }, call: "ask", answer: "ask" },
  { theirs: { permission: { "*": "deny" } }, call: undefined, answer: undefined },
  { theirs: { permission: { "*_call_*": "deny" } }, call: undefined, answer: "ask" },
  { theirs: { tools: { askthread_answer_card: false } }, call: "ask", answer: undefined },
  { theirs: { permission: { askthread_call_service: "allow" } }, call: undefined, answer: "ask" },
])("OpenCode asks before a tool that decides, unless another file says $theirs", async (given) => {
  const { connect, read } = homeWith({
    [`${OPENCODE}/opencode.json`]: json(given.theirs),
    [`${OPENCODE}/opencode.jsonc`]: "{}",
  });
  await connect("opencode");
  const { permission } = JSON.parse(read(`${OPENCODE}/opencode.jsonc`));
  expect(permission.askthread_request_confirmation).toBe("allow");
  expect(permission.askthread_call_service).toBe(given.call);
  expect(permission.askthread_answer_card).toBe(given.answer);
});

test("OpenCode's entry saves a remote server, and is found again beside a newer settings file", async () => {
  const remote = { ASKTHREAD_URL: "http://127.0.0.1:1", ASKTHREAD_API_KEY: "made-up-key" };
  const { connect, read, files, home } = homeWith({}, () => remote);
  await connect("opencode");
  expect(JSON.parse(read(`${OPENCODE}/opencode.json`)).mcp.askthread.environment).toEqual(remote);
  expect(fs.statSync(path.join(home, OPENCODE, "opencode.json")).mode & 0o777).toBe(0o600);

  fs.writeFileSync(path.join(home, OPENCODE, "opencode.jsonc"), "{}");
  await connect("opencode", "--undo");
  expect(files()).toEqual({ [`${OPENCODE}/opencode.jsonc`]: "{}" });
});

test.each([
  ["opencode", `${OPENCODE}/opencode.json`, { mcp: { askthread: { type: "remote" } } }, "set up another way"],
  ["gemini-cli", ".gemini/settings.json", { hooks: { BeforeTool: {} } }, "hooks.BeforeTool isn't a list"],
])("connect %s changes nothing where it can't edit %s", async (name, file, settings, fault) => {
  const before = { [file]: json(settings) };
  const { connect, files } = homeWith(before);
  expect(await connect(name)).toMatchObject({ exitCode: 3, stderr: expect.stringContaining(fault) });
  expect(files()).toEqual(before);
});
