import { openaiResponses } from "./openai-responses.ts";
import type { RealAgent } from "./real-agent.ts";

const TARGET = `${process.arch === "arm64" ? "aarch64" : "x86_64"}-unknown-linux-musl`;

export const codex: RealAgent = {
  name: "codex",
  command: "codex",
  program: `@openai/codex-linux-${process.arch}/vendor/${TARGET}/bin/codex`,
  dialect: openaiResponses,
  setUp: ({ folder, modelUrl }) => ({
    env: { MODEL_KEY: "made-up-key" },
    files: {
      ".codex/config.toml": `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
# With no network, each of these only makes it slow to exit.
analytics.enabled = false
features.plugins = false

[model_providers.scripted]
name = "Scripted"
base_url = "${modelUrl}/v1"
env_key = "MODEL_KEY"
wire_api = "responses"

[projects.${JSON.stringify(folder)}]
trust_level = "trusted"
`,
    },
  }),
  headless: (prompt) => ["exec", prompt],
  tool: (name) => ({ namespace: "mcp__askthread", name }),
};
