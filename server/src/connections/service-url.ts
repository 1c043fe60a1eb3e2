import { misfit, quote } from "@askthread/shared";

/** A `..` segment as a service might read it after decoding, however often: `..%2F`, `%252e%252e/`, `..;/`. */
const DISGUISED_PARENT = /(^|\/|%(25)*(2f|5c))(\.|%(25)*2e){2}($|\/|;|%(25)*(2f|5c|3b|00))/i;

/** Where `path` leads, if that is under `baseUrl` once both are normalised. The credential goes nowhere else. */
export function urlWithin(baseUrl: string, path: string): URL {
  const base = new URL(baseUrl);
  const root = base.pathname.replace(/\/$/, "");
  const address = URL.canParse(path) ? path : `${base.origin}${root}/${path.replace(/^\//, "")}`;
  const url = new URL(address);
  const sameSite =
    url.origin === base.origin && url.protocol === base.protocol && !url.username && !url.password;
  const underRoot = `${url.pathname}/`.startsWith(`${root}/`) && !DISGUISED_PARENT.test(url.pathname);
  if (sameSite && underRoot) return url;
  throw misfit(
    "path",
    "outside_service",
    `${quote(path)} leads outside ${baseUrl}. Send a path under that address.`,
    { baseUrl },
  );
}
