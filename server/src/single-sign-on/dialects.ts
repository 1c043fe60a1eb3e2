// Where providers differ from one another.

/** Google documents its issuer both with the scheme and without. */
export const isGoogle = (issuer: string): boolean => /^(https:\/\/)?accounts\.google\.com\/?$/i.test(issuer);

const isMicrosoft = (issuer: string) =>
  /^https:\/\/(login\.microsoftonline\.(com|us)|sts\.windows\.net|[^/]+\.(ciamlogin|b2clogin)\.com)\//i.test(
    issuer,
  );

/** Whether a token of this issuer is this provider's. Entra ID's shared endpoints stand for every tenant. */
export const issues = (provider: { issuer: string }, issuer: string): boolean =>
  provider.issuer === issuer || provider.issuer === issuer.replace(/[\da-f-]{36}/, "{tenantid}");

export const SCOPE = "openid email profile";

/** What an authorization request adds to be given a refresh token. */
export function offlineParameters(provider: {
  issuer: string;
  scopes_supported?: string[];
}): Record<string, string> {
  // Google has no such scope, and gives a refresh token only with its consent page.
  if (isGoogle(provider.issuer)) return { access_type: "offline", prompt: "consent" };
  if (!provider.scopes_supported?.includes("offline_access")) return {};
  const scope = `${SCOPE} offline_access`;
  // The standard asks for the prompt. With it, Entra ID turns away everyone for whom an administrator consents.
  return isMicrosoft(provider.issuer) ? { scope } : { scope, prompt: "consent" };
}
