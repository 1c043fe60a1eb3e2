import { geminiContent } from "./gemini-content.ts";
import type { RealAgent } from "./real-agent.ts";

export const geminiCli: RealAgent = {
  name: "gemini-cli",
  command: "gemini",
  program: "@google/gemini-cli/bundle/gemini.js",
  dialect: geminiContent,
  setUp: ({ folder, modelUrl }) => ({
    env: { GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: "made-up-key" },
    files: {
      ".gemini/settings.json": `{
  // Gemini CLI allows comments here.
  "security": { "auth": { "selectedType": "gemini-api-key" } },
  "model": { "name": "gemini-3-flash-preview" },
  "general": { "enableAutoUpdateNotification": false },
  "privacy": { "usageStatisticsEnabled": false }
}
`,
      ".gemini/trustedFolders.json": JSON.stringify({ [folder]: "TRUST_FOLDER" }),
    },
  }),
  headless: (prompt) => ["--prompt", prompt],
  tool: (name) => `mcp_askthread_${name}`,
};
