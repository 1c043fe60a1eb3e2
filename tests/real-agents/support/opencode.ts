import { anthropicMessages } from "./anthropic-messages.ts";
import type { RealAgent } from "./real-agent.ts";

export const opencode: RealAgent = {
  name: "opencode",
  command: "opencode",
  program: `opencode-linux-${process.arch}/bin/opencode`,
  dialect: anthropicMessages,
  setUp: ({ modelUrl }) => ({
    // At each start it tries to fetch its plugin types from npm, and plugins wait for that.
    env: { OPENCODE_DISABLE_MODELS_FETCH: "1", npm_config_offline: "true" },
    files: {
      ".config/opencode/opencode.jsonc": `{
  // OpenCode allows comments and trailing commas here.
  "model": "scripted/model",
  "autoupdate": false,
  "provider": {
    "scripted": {
      "npm": "@ai-sdk/anthropic",
      "options": { "baseURL": "${modelUrl}/v1", "apiKey": "made-up-key" },
      "models": { "model": {} },
    },
  },
}
`,
    },
  }),
  headless: (prompt) => ["run", prompt],
  tool: (name) => `askthread_${name}`,
};
