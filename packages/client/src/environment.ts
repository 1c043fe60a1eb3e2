import { badRequest } from "./error.ts";

const variable = (name: string): string | undefined =>
  (globalThis as { process?: { env?: Record<string, string | undefined> } }).process?.env?.[name]?.trim() ||
  undefined;

/** The server and the key that the environment names. A browser has neither. */
export function fromEnvironment(): { url?: string; apiKey?: string; companyId?: string } {
  return {
    url: variable("ASKTHREAD_URL"),
    apiKey: variable("ASKTHREAD_API_KEY"),
    companyId: variable("ASKTHREAD_COMPANY_ID"),
  };
}

export function checkEnvironmentUrl(url: string | undefined): string | undefined {
  if (!url || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  throw badRequest(`ASKTHREAD_URL is "${url}". Set it to a full URL, such as http://127.0.0.1:3100.`);
}
