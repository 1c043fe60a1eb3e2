import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { mcpRoute } from "../../cli/src/server/mcp-route.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { programs } from "../support/programs.ts";

const SUITE = "node_modules/@modelcontextprotocol/conformance/dist/index.js";

// The suite has nothing for 2024-11-05, and only sessions for 2025-03-26. See mcp-revisions.test.ts.
const MUST_PASS = {
  "2025-06-18": "ping server-initialize tools-list",
  "2025-11-25": "dns-rebinding-protection ping server-initialize tools-list",
  "2026-07-28":
    "caching dns-rebinding-protection http-header-validation server-sse-multiple-streams server-stateless tools-list",
};

/** By reason: scenarios, and single checks of scenarios that must otherwise pass. */
const NOT_APPLICABLE = {
  "It calls a tool of the suite's own example server.": `
    tools-call-simple-text tools-call-error tools-call-image tools-call-audio tools-call-embedded-resource
    tools-call-mixed-content tools-call-with-progress tools-call-with-logging tools-call-sampling
    tools-call-elicitation elicitation-sep1034-defaults elicitation-sep1330-enums json-schema-2020-12
    sep-2575-server-rejects-undeclared-capability sep-2575-missing-capability-http-400
    sep-2575-http-server-no-independent-requests-on-stream sep-2575-server-no-log-without-loglevel`,
  "No tool asks the client for input.": `
    input-required-result-basic-elicitation input-required-result-basic-list-roots
    input-required-result-basic-sampling input-required-result-capability-check
    input-required-result-ignore-extra-params input-required-result-missing-input-response
    input-required-result-multi-round input-required-result-multiple-input-requests
    input-required-result-non-tool-request input-required-result-request-state
    input-required-result-result-type input-required-result-tampered-state
    input-required-result-unsupported-methods input-required-result-validate-input`,
  "No tool takes an argument as a header.": "http-custom-header-server-validation",
  "There are no prompts.": `
    prompts-list prompts-get-simple prompts-get-with-args prompts-get-with-image prompts-get-embedded-resource
    sep-2549-prompts-list-caching-hints sep-2575-server-sends-prompts-list-changed-on-subscription`,
  "There are no resources.": `
    resources-list resources-read-text resources-read-binary resources-templates-read resources-subscribe
    resources-unsubscribe sep-2164-resource-not-found sep-2549-resources-list-caching-hints
    sep-2549-resources-templates-list-caching-hints sep-2549-resources-read-caching-hints`,
  "There is no logging or completion.": "logging-set-level completion-complete",
  "The tool list never changes.": "sep-2575-server-sends-tools-list-changed-on-subscription",
  "There are no sessions.":
    "server-session-lifecycle server-sse-polling server-sse-multiple-streams@2025-11-25",
};

const words = (text) => text.trim().split(/\s+/);
const excused = new Set(Object.values(NOT_APPLICABLE).flatMap(words));

/** The suite can't send a key, so it calls a proxy that adds one. */
async function keyedUrl(serverUrl, key) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${key}` };
    // Only the proxy's own origin stands for the server's. Any other goes through as it is.
    if (headers.origin === origin) headers.origin = serverUrl;
    const forwarded = request(`${serverUrl}/mcp`, { method: incoming.method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  return `${origin}/mcp`;
}

async function runSuite(url, revision) {
  const results = mkdtempSync(path.join(tmpdir(), "askthread-conformance-"));
  onTestFinished(() => rmSync(results, { recursive: true }));
  const flags = ["--url", url, "--suite", "all", "--spec-version", revision, "--output-dir", results];
  // It exits with 1 for what doesn't apply, too.
  const { all } = await execa(programs.node22.found, [SUITE, "server", ...flags], {
    reject: false,
    all: true,
  });
  expect(all).toContain("=== SUMMARY ===");
  return readdirSync(results).map((folder) => ({
    name: folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ""),
    checks: JSON.parse(readFileSync(path.join(results, folder, "checks.json"), "utf8")),
  }));
}

describe.skipIf(!programs.node22.found)("the protocol's conformance suite", () => {
  const server = useTestServer({ rootFeatures: [mcpRoute] });

  test.each(Object.keys(MUST_PASS))("passes every scenario of %s that applies", async (revision) => {
    const { agent } = await server.newCompany();
    const scenarios = await runSuite(await keyedUrl(server.url, agent.key), revision);

    const applicable = scenarios.filter(
      ({ name }) => !excused.has(name) && !excused.has(`${name}@${revision}`),
    );
    expect(applicable.map(({ name }) => name).sort()).toEqual(words(MUST_PASS[revision]));
    for (const { name, checks } of applicable) {
      const judged = checks.filter(({ id, status }) => status !== "INFO" && !excused.has(id));
      expect(judged.length, name).toBeGreaterThan(0);
      expect(
        judged.filter(({ status }) => status !== "SUCCESS"),
        name,
      ).toEqual([]);
    }

    // Where a scenario doesn't apply, the server's refusal must still be a valid message.
    const wire = scenarios.flatMap(({ checks }) => checks.filter(({ id }) => id === "wire-schema-valid"));
    expect(new Set(wire.map(({ status }) => status))).toEqual(new Set(["SUCCESS"]));
  });
});
