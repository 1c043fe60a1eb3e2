import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { misfit } from "@askthread/shared";
import type { Dispatcher } from "undici";
import { addressFault, isLoopback } from "./address-guard.ts";
import { type Config, hostOf } from "./config.ts";

/** Connections to addresses that an owner has entered, which must not reach the server's own network. */
export function createOutbound(config: Pick<Config, "host" | "publicUrl" | "allowPrivateUrls">) {
  // Behind a proxy a server listens on loopback too, and is anything but one person's own.
  const isPersonal = isLoopback(config.host) && (!config.publicUrl || isLoopback(hostOf(config.publicUrl)));
  const policy = { allowPrivate: config.allowPrivateUrls || isPersonal };
  const literalFault = (host: string) => (isIP(host) ? addressFault(host, policy) : null);

  /** A host's addresses, if all of them are allowed. Connect to these, not to the name: it may resolve anew. */
  async function resolve(host: string) {
    const addresses = await lookup(host, { all: true });
    const fault = addresses.map(({ address }) => addressFault(address, policy)).find(Boolean);
    if (fault) throw new Error(fault);
    return addresses;
  }

  const guardedLookup: LookupFunction = (host, _options, done) => {
    resolve(host).then(
      (addresses) => done(null, addresses),
      (error) => done(error, []),
    );
  };

  let loaded: Promise<{ undici: typeof import("undici").default; dispatcher: Dispatcher }> | undefined;
  function clientFor(url: string | URL) {
    // Node looks up only names, so a literal address never reaches `guardedLookup`.
    const fault = literalFault(hostOf(url));
    if (fault) throw new Error(fault);
    // Once bundled, a CommonJS package that is imported late has only its default export.
    loaded ??= import("undici").then(({ default: undici }) => ({
      undici,
      dispatcher: new undici.Agent({ connect: { lookup: guardedLookup, autoSelectFamily: true } }),
    }));
    return loaded;
  }

  return {
    resolve,

    /** Refuses at once what is plainly not allowed. A name is checked at each connection. */
    checkUrl(url: string, field: string): void {
      const fault = literalFault(hostOf(url));
      if (fault) throw misfit(field, "address_not_allowed", fault);
    },

    /** Follows no redirect. */
    async request(url: string, options: Omit<Dispatcher.RequestOptions, "origin" | "path">) {
      const { undici, dispatcher } = await clientFor(url);
      return undici.request(url, { ...options, dispatcher });
    },

    /** `fetch`, for libraries that take one. It follows no redirect. */
    async fetch(url: string | URL, init?: RequestInit): Promise<Response> {
      const { undici, dispatcher } = await clientFor(url);
      // The two declare the same standard types apart.
      const guarded = { ...init, dispatcher, redirect: "manual" } as Parameters<typeof undici.fetch>[1];
      return (await undici.fetch(url, guarded)) as unknown as Response;
    },

    close: async () => (await loaded)?.dispatcher.destroy(),
  };
}
