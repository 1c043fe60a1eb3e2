import { maskSecrets } from "@askthread/secrets";
import type { LanguageModel } from "ai";
import type { ModelSettings } from "./settings.ts";

/** The provider's client. It is imported only here and now: a server with no model never pays for one. */
export async function openModel({ provider, model, url, apiKey }: ModelSettings): Promise<LanguageModel> {
  const options = { baseURL: url, apiKey };
  switch (provider) {
    case "openai":
      return (await import("@ai-sdk/openai")).createOpenAI(options)(model);
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic(options)(model);
    case "gemini":
      return (await import("@ai-sdk/google")).createGoogleGenerativeAI(options)(model);
    case "sakura":
    case "cloudflare":
    case "openai-compatible": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ ...options, name: provider })(model);
    }
  }
}

/** Why a call failed, fit for a page or a log. Some providers repeat the key that they refuse. */
export function describeModelError(error: unknown, { apiKey }: ModelSettings): string {
  const message = error instanceof Error ? error.message : String(error);
  const safe = apiKey ? message.replaceAll(apiKey, "[key]") : message;
  return maskSecrets(safe).replaceAll("\0", "").slice(0, 500).toWellFormed();
}
