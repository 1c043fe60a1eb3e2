import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

export default defineConfig({
  test: {
    projects,
    globalSetup: "tests/support/report-missing.ts",
    // A test waits about half of its time, for a poll, a lease or another process.
    maxWorkers: Math.min(2 * availableParallelism(), 6),
    isolate: false,
    setupFiles: "tests/support/fresh-file.ts",
    // As `askthread serve` does: optimising the embedded database's WebAssembly costs more than a test gains.
    execArgv: ["--liftoff-only"],
    // No test measures time: these only stop one that hangs.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
});
