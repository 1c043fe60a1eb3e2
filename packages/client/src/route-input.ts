import type { BodyOf, ParamOf, QueryOf, RouteKey } from "@askthread/shared/routes";
import { badRequest } from "./error.ts";

export type Query = Record<string, string | number | boolean | null | undefined>;

/** `{ name: Value }`, which may be left out if all of its fields may. */
type Part<Name extends string, Value> = [Value] extends [never]
  ? unknown
  : Record<never, never> extends Value
    ? { [Field in Name]?: Value }
    : { [Field in Name]: Value };

/** What a route takes: each parameter of its path by name, `query` and `body`. */
export type RouteInput<Key extends RouteKey, Defaulted extends string = never> = {
  [Name in Exclude<ParamOf<Key>, Defaulted>]: string;
} & { [Name in Extract<ParamOf<Key>, Defaulted>]?: string } & Part<"query", QueryOf<Key>> &
  Part<"body", BodyOf<Key>>;

/** A function's last argument, which may be left out if all of its fields may. */
export type LastArgument<Input> = Record<never, never> extends Input ? [input?: Input] : [input: Input];

/** One segment of a path, whatever the value holds. */
export function segment(value: string): string {
  // URLs have no way to escape these: they would address another route.
  if (/^\.{0,2}$/.test(value)) throw badRequest(`"${value}" can't be an id or a key.`);
  return encodeURIComponent(value);
}

/** The path of a route's key, with `values` for its parameters. */
export const pathOf = (key: RouteKey, values: Record<string, unknown>): string =>
  key.replace(/^\w+ /, "").replace(/:(\w+)/g, (_, name) => segment(String(values[name] ?? "")));

export function queryString(query: Query = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) parameters.set(name, String(value));
  }
  const text = parameters.toString();
  return text && `?${text}`;
}
