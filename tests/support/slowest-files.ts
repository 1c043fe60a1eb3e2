import type { Reporter, TestModule } from "vitest/node";

const SHOWN = 20;

function secondsOf(file: TestModule): number {
  const { setupDuration, collectDuration, duration } = file.diagnostic();
  return (setupDuration + collectDuration + duration) / 1000;
}

/** A reporter that ends a run with its slowest files. Each time has the file's imports and hooks in it. */
export default class SlowestFiles implements Reporter {
  onTestRunEnd(files: readonly TestModule[]): void {
    const lines = files
      .toSorted((first, second) => secondsOf(second) - secondsOf(first))
      .slice(0, SHOWN)
      .map(
        (file) =>
          `${secondsOf(file).toFixed(0).padStart(5)} s  ${file.relativeModuleId} (${file.project.name})`,
      );
    console.log(["Slowest test files, which ran beside others", ...lines].join("\n"));
  }
}
