import type { RunnerSettings } from "../../packages/change-agent/src/runner/settings.ts";
import type { Requester } from "./requester.ts";
import type { Scenario } from "./scenarios.ts";

export type Trial = {
  scenario: Scenario;
  repository: string;
  requester: Requester;
  settings: RunnerSettings;
};

/** `branch` holds the change, if one was delivered. */
export type TrialResult = { outcome: string; branch?: string | null; repairs: number; tokens: number };

/** One way to turn a request into a change: through Askthread, or straight to the coder. */
export type Approach = (trial: Trial) => Promise<TrialResult>;

export const TEST_COMMAND = "npm test";
