// wouter's own `useSearch` decodes the query a second time, which would turn a search for "%41" into one for "A".
import { navigate, useSearch } from "wouter/use-browser-location";

/** By name: a new value, or nothing to take it out of the address. */
export type UrlChanges = Record<string, string | undefined>;

/** The present address with these changes. */
export function addressWith(changes: UrlChanges): string {
  const parameters = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  }
  const query = parameters.toString();
  return location.pathname + (query && `?${query}`);
}

/** It adds no step for Back, which leaves the page. */
export const changeAddress = (changes: UrlChanges) =>
  navigate(addressWith(changes), { replace: true, state: history.state });

/** State that lives in the address, so that it survives a reload and Back. Anyone may have written it. */
export function useUrlState(name: string, fallback = ""): [string, (value: string) => void] {
  const value = new URLSearchParams(useSearch()).get(name) || fallback;
  return [value, (next) => changeAddress({ [name]: next === fallback ? undefined : next })];
}

/** The same for one of a few choices. The first is the default, and stands in for anything else in the address. */
export function useUrlChoice<const Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const [value, set] = useUrlState(name, choices[0]);
  return [choices.find((choice) => choice === value) ?? choices[0], set];
}

const ID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

/** `id` if it is one of these things', and otherwise "". Until they have loaded, any well-formed id passes. */
export const idAmong = (things: { id: string }[] | undefined, id: string): string =>
  (things ? things.some((thing) => thing.id === id) : ID.test(id)) ? id : "";
