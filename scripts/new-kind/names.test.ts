import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ISSUE_THREAD_INTERACTION_KINDS } from "../../packages/shared/src/index.ts";
import { nameFault, spellingsOf } from "./names.ts";

describe("a new kind's name", () => {
  it.each([
    "thing",
    "Request_Thing",
    "request-thing",
    "../request_thing",
    "request_2fa",
    `a_${"b".repeat(39)}`,
  ])("can't be %s", (name) => {
    expect(nameFault(name)).toContain(`"${name}"`);
  });

  it("is spelt for each place that needs it", () => {
    expect(spellingsOf("request_time_slot")).toEqual({
      name: "request_time_slot",
      file: "request-time-slot",
      export: "requestTimeSlot",
      subject: "timeSlot",
      title: "Time slot",
    });
  });
});

describe("the layers that derive from the registry", () => {
  const FOLDERS = ["server", "cli", "packages/mcp-server", "packages/channels", "packages/plugins/sdk"];
  /** A kind with a reserved action has one server feature that takes it. */
  const OWN_FEATURE = { connection_intent: "server/src/connections/" };

  const sources = FOLDERS.map((folder) => `${folder}/src`)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test(-d)?\.tsx?$|\/testing\//.test(file))
    // A command's help shows examples, each a line that starts with the command's name.
    .map((file) => ({ file, text: readFileSync(file, "utf8").replaceAll(/^\s*["'`]askthread .*$/gm, "") }));

  it.each(ISSUE_THREAD_INTERACTION_KINDS)("never name %s", (name) => {
    const naming = sources.filter(
      ({ file, text }) => text.includes(name) && !file.startsWith(OWN_FEATURE[name] ?? "-"),
    );
    const fix = "Ask the kind's definition instead, and add to it what it lacks";
    expect(
      naming.map(({ file }) => file),
      fix,
    ).toEqual([]);
  });
});
