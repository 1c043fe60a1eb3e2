import { anthropicMessages } from "./anthropic-messages.ts";
import type { RealAgent } from "./real-agent.ts";

const KEY = "made-up-key";

export const claudeCode: RealAgent = {
  name: "claude-code",
  command: "claude",
  program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  dialect: anthropicMessages,
  setUp: ({ folder, modelUrl }) => ({
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
    files: {
      ".claude.json": JSON.stringify(
        {
          hasCompletedOnboarding: true,
          customApiKeyResponses: { approved: [KEY], rejected: [] },
          projects: { [folder]: { hasTrustDialogAccepted: true } },
        },
        null,
        2,
      ),
    },
  }),
  headless: (prompt) => ["--print", prompt],
  tool: (name) => `mcp__askthread__${name}`,
};
