import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonServer, valueAt } from "./json-settings.ts";
import { connected, disconnected } from "./plan.ts";
import { readToml, tomlServer } from "./toml-settings.ts";

const launch = { command: "/usr/bin/node", args: ["cli.js", "mcp"] };
const allow = (value) => ({ file: "s.json", path: ["permissions", "allow"], value, inList: true });
const JSON_SETTINGS = [
  jsonServer("s.json", launch),
  allow("ask"),
  allow("wait"),
  { file: "s.json", path: ["env", "TASKS"], value: "1" },
];
const TOML_SETTINGS = [
  { file: "c.toml", path: ["tools", "update_plan", "enabled"], value: true },
  { file: "c.toml", path: ["grace_ms"], value: 15 },
  tomlServer("c.toml", launch),
];

const connect = (text, settings) => connected({ text }, settings, settings);
const some = (...choices) => fc.constantFrom(undefined, ...choices);

const usersJson = fc.record({
  theme: some("dark"),
  permissions: some(
    {},
    { allow: [] },
    { allow: ["wait"] },
    { allow: ["Bash", "ask", "Edit"], deny: ["Read"] },
  ),
  env: some({}, { TASKS: "1" }, { TASKS: "0" }, { OTHER: "x" }),
  mcpServers: some({}, { docs: { command: "docs" } }),
});
const layout = fc.constantFrom(
  (value) => JSON.stringify(value),
  (value) => `${JSON.stringify(value, null, 2)}\n`,
  (value) => `\uFEFF${JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n")}`,
  (value) => JSON.stringify(value, null, 1).replaceAll("\n", ""),
  (value) => `// top\n${JSON.stringify(value, null, 4).replaceAll("\n", " // note, \n")}\n`,
  (value) => JSON.stringify(value, null, 2).replace(/(?<!,|\{|\[)\n/g, ",\n"),
);
const parsed = (text) => valueAt((text ?? "{}").replace("\uFEFF", ""), []);

test("however a JSON file is laid out, connecting twice is once, and undoing restores every byte", () => {
  fc.assert(
    fc.property(usersJson, layout, (users, write) => {
      const after = connect(write(users), JSON_SETTINGS);
      expect(parsed(after.text)).toMatchObject({
        permissions: { allow: expect.arrayContaining(["ask", "wait", ...(users.permissions?.allow ?? [])]) },
        env: { TASKS: users.env?.TASKS ?? "1" },
        mcpServers: { askthread: launch },
      });
      expect(connected(after, JSON_SETTINGS, JSON_SETTINGS)).toEqual(after);
      expect(disconnected(after, JSON_SETTINGS).text).toBe(write(users));
    }),
    { numRuns: 300 },
  );
});

test("the note that restores a layout holds none of the file's secrets", () => {
  const users = { mcpServers: { docs: { env: { TOKEN: "hunter2" } } }, env: { OTHER: "hunter2" }, theme: "" };
  fc.assert(
    fc.property(layout, (write) => {
      expect(JSON.stringify(connect(write(users), JSON_SETTINGS).note)).not.toContain("hunter2");
    }),
    { numRuns: 30 },
  );
});

test("a JSON file that was rewritten since keeps the user's own values and comments, and no others", () => {
  const withoutEmpty = (value) =>
    JSON.parse(JSON.stringify(value), (_key, each) =>
      typeof each === "object" && Object.keys(each).length === 0 ? undefined : each,
    );
  fc.assert(
    fc.property(usersJson, layout, (users, rewrite) => {
      const { text, note } = connect(JSON.stringify(users), JSON_SETTINGS);
      const later = { ...parsed(text), later: true };
      const undone = disconnected({ text: rewrite(later), note }, JSON_SETTINGS).text;
      expect(withoutEmpty(parsed(undone))).toEqual(withoutEmpty({ ...users, later: true }));
      if (users.theme && rewrite(later).includes("// note")) expect(undone).toContain('"dark", // note');
    }),
    { numRuns: 300 },
  );
});

test("however a TOML file is written, its own values stay, and undoing restores every byte", () => {
  const usersToml = fc.tuple(
    some("#:schema ./schema.json\n", "# Mine\n\n"),
    some('# The model\nmodel = "small"\n', "grace_ms = 15\n", "grace_ms = 0\n", 'notes = """\n[a]\n"""\n'),
    some(
      "[tools]\nweb_search = true\n",
      "tools.web_search = true\n",
      "[tools.update_plan]\n",
      "[tools.update_plan] # mine\nenabled = true\n",
      "[tools]\nupdate_plan = { enabled = false }\n",
    ),
    some('\n  [mcp_servers.docs]\n  command = "docs" # keep', "\n\n# The end\n\n"),
  );
  fc.assert(
    fc.property(usersToml, fc.constantFrom("\n", "\r\n"), (parts, newline) => {
      const text = parts.join("").replaceAll("\n", newline);
      const after = connect(text, TOML_SETTINGS);
      expect(readToml(after.text)).toMatchObject(readToml(text));
      expect(readToml(after.text)).toMatchObject({
        grace_ms: expect.any(Number),
        tools: { update_plan: { enabled: !text.includes("false") } },
        mcp_servers: { askthread: launch },
      });
      expect(after.text.startsWith(parts[0]?.replaceAll("\n", newline) ?? "")).toBe(true);
      expect(connected(after, TOML_SETTINGS, TOML_SETTINGS)).toEqual(after);
      expect(disconnected(after, TOML_SETTINGS).text).toBe(text);

      const later = `${newline}[later]${newline}kept = true${newline}`;
      const undone = disconnected({ ...after, text: after.text + later }, TOML_SETTINGS).text;
      expect(readToml(undone)).toEqual(readToml(text.replace(/\[tools\.update_plan\]\r?\n/, "") + later));
    }),
    { numRuns: 300 },
  );
});
