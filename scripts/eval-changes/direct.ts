import { JobError } from "../../packages/change-agent/src/runner/job-error.ts";
import { readChange } from "../../packages/change-agent/src/runner/verdict/verdict.ts";
import { CHANGE_JOB_LIMITS } from "../../packages/shared/src/index.ts";
import { type Approach, TEST_COMMAND, type TrialResult } from "./approach.ts";
import { withWorkspace } from "./scenarios.ts";

const BRANCH = "direct";

/** The raw request goes straight to the coder. It may ask and may run the tests, but nothing makes it. */
export const direct: Approach = async ({ scenario, repository, requester, settings }) => {
  const rules = { testCommand: TEST_COMMAND, protectedPaths: [], testPaths: [], secrets: settings.secrets };
  const budget = { used: 0, limit: settings.tokens };
  const said = [scenario.request, scenario.names ?? ""];
  const endedAs = (outcome: string, branch?: string): TrialResult => ({
    outcome,
    branch,
    repairs: 0,
    tokens: budget.used,
  });

  const attempt = () =>
    withWorkspace(
      repository,
      "main",
      async (workspace) => {
        await workspace.setUp(null);
        const session = {
          workspace,
          rules,
          budget,
          onOutage: async () => {},
          signal: new AbortController().signal,
        };
        const outcome = await settings.coder.begin({ ...session, task: said.join("\n\n") })();
        if ("questions" in outcome) return outcome.questions;

        const change = await readChange(workspace, rules);
        if ("code" in change) return endedAs(change.code);
        if (change.files.length === 0) return endedAs("empty_change");
        const commit = await workspace.repository.commit(
          change.tree,
          scenario.request,
          new Date().toISOString(),
        );
        await workspace.repository.createBranch({ url: repository, env: {} }, BRANCH, commit);
        return endedAs("built", BRANCH);
      },
      settings.sandbox,
    );

  try {
    for (let cards = 0; cards <= CHANGE_JOB_LIMITS.questionCards; cards++) {
      const result = await attempt();
      if (!Array.isArray(result)) return result;
      const answers = await requester.answer(result);
      if (!answers) break;
      said.push(...result.map(({ prompt }, index) => `${prompt} → ${answers[index]}`));
    }
    return endedAs("unanswered");
  } catch (error) {
    if (error instanceof JobError) return endedAs(error.code);
    throw error;
  }
};
