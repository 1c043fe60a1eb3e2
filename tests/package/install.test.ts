import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa, execaNode } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { keyFromLink } from "../../server/src/testing/signing-in.ts";
import { programs } from "../support/programs.ts";
import { relativeLinksOf, resolves } from "./links.ts";

const checkout = path.resolve(import.meta.dirname, "../..");
const INSTALL_TIMEOUT = 20 * 60_000;

const SOURCES = {
  async "the tarball"(folder) {
    const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", folder], {
      cwd: checkout,
    });
    return path.join(folder, stdout.trim());
  },
  "a git URL": async () => `git+${pathToFileURL(checkout)}`,
};

const ASKING_PROGRAM = `
import { createClient } from "askthread/client";
const askthread = createClient({ url: process.argv[2], apiKey: process.argv[3] });
const options = [{ id: "a", label: "A" }, { id: "b", label: "B" }];
const { result } = await askthread.ask.checkboxConfirmation({ prompt: "Which?", options });
console.log(JSON.stringify(result));`;

// In this file, so that it doesn't read `dist` while packing the tarball writes there.
describe("what is packed", () => {
  let packed;
  beforeAll(async () => {
    const { stdout } = await execa("npm", ["pack", "--dry-run", "--json", "--ignore-scripts", "--offline"]);
    packed = JSON.parse(stdout)[0].files.map((file) => file.path);
  });

  test("has the file and the heading of every relative link in it", () => {
    const links = packed
      .filter((file) => file.endsWith(".md"))
      .flatMap((from) => relativeLinksOf(from).map((link) => ({ from, link })));

    expect(links).toContainEqual({ from: "README.md", link: "docs/mcp.md" });
    expect(links.filter(({ link, from }) => !resolves(link, from, packed))).toEqual([]);
  });

  test("is all given to the container's build", () => {
    const given = readFileSync(".dockerignore", "utf8").split(/\r?\n/);
    const sources = new Set(packed.map((file) => file.split("/")[0]).filter((name) => name !== "dist"));

    expect([...sources].filter((name) => !given.includes(`!${name}`))).toEqual([]);
  });
});

describe.skipIf(!programs.registry.found).each(Object.keys(SOURCES))("installed from %s", (source) => {
  let folder, project, server, url, ownKey;

  const run = (command, args, cwd = project, env = {}) =>
    execa(command, args, { cwd, env: { ASKTHREAD_DATA_DIR: path.join(folder, "data"), ...env } });
  const bin = () => path.join(project, "node_modules/.bin/askthread");
  const askthread = (...args) => run(bin(), args);
  const dataFile = (name) => readFileSync(path.join(folder, "data", name), "utf8").trim();

  async function acceptNextCard(...flags) {
    const pending = async () => JSON.parse((await askthread("cards", "list", "--json")).stdout);
    await expect.poll(pending).toHaveLength(1);
    const [card] = await pending();
    await run(bin(), ["cards", "answer", card.id, "accept", ...flags], project, {
      ASKTHREAD_API_KEY: ownKey,
    });
  }

  beforeAll(async () => {
    folder = mkdtempSync(path.join(tmpdir(), "askthread-install-"));
    project = path.join(folder, "project");
    mkdirSync(project);
    writeFileSync(path.join(project, "package.json"), '{ "private": true, "type": "module" }');
    await run("npm", ["install", "--no-audit", "--no-fund", await SOURCES[source](folder)]);

    server = askthread("serve", "--port", "0");
    const [greeting] = await Promise.race([server, once(server.stdout, "data")]);
    ({ url } = JSON.parse(dataFile("server.json")));
    ownKey = await keyFromLink(url, /Sign in: (\S+)/.exec(greeting)[1]);
  }, INSTALL_TIMEOUT);

  afterAll(async () => {
    server?.kill();
    await server?.catch(() => {});
    rmSync(folder, { recursive: true, force: true });
  });

  test("it holds the built product and the agent's skill, and neither source nor the contributor's skill", () => {
    const installed = path.join(project, "node_modules/askthread");
    const files = readdirSync(installed, { recursive: true }).filter(
      (file) => !file.startsWith("node_modules"),
    );

    expect(files.filter((file) => /create-interaction-kind|(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
    expect(existsSync(path.join(installed, "dist/skill/SKILL.md"))).toBe(true);
  });

  test("it serves the board", async () => {
    const page = await (await fetch(url, { headers: { accept: "text/html" } })).text();
    const [, script] = /<script[^>]+src="([^"]+)"/.exec(page);
    const reply = await fetch(new URL(script, url));

    expect(reply.status).toBe(200);
    expect(reply.headers.get("content-type")).toContain("javascript");
  });

  test("an agent asks from the command line, and hears the answer", async () => {
    const [{ stdout }] = await Promise.all([
      askthread("ask", "Deploy to staging?", "--wait"),
      acceptNextCard(),
    ]);

    expect(JSON.parse(stdout).status).toBe("accepted");
  });

  test("a program asks through askthread/client", async () => {
    writeFileSync(path.join(project, "ask.js"), ASKING_PROGRAM);
    const [{ stdout }] = await Promise.all([
      run("node", ["ask.js", url, dataFile("agent.key")]),
      acceptNextCard("--set", "selectedOptionIds=b"),
    ]);

    expect(JSON.parse(stdout)).toMatchObject({ outcome: "accepted", selectedOptionIds: ["b"] });
  });

  test.each(["nodenext", "preserve"])("its types refuse wrong payloads with module %s", async (module) => {
    cpSync(path.join(checkout, "tests/types/usage"), path.join(project, "usage"), { recursive: true });
    const compilerOptions = { module, target: "es2022", strict: true, noEmit: true, types: [] };
    writeFileSync(
      path.join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions, include: ["usage"] }),
    );
    const compiler = path.join(checkout, "node_modules/typescript/bin/tsc");
    const { stdout, exitCode } = await execaNode(compiler, ["-p", project], { reject: false });

    expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
  });

  test("a new plugin passes its own tests, and runs on the server", async () => {
    const plugin = path.join(folder, "gate");
    await askthread("plugin", "new", plugin);
    expect((await run("npm", ["test"], plugin)).stdout).toContain("pass 2");

    await askthread("plugin", "add", plugin);
    await askthread("issues", "create", "Deploy build 412");
    await expect
      .poll(async () => (await askthread("plugin", "logs", "gate")).stdout)
      .toContain("Asked about");
  });
});
