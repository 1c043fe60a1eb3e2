import type { LastArgument, RouteInput } from "@askthread/client";
import type { LiveEvent } from "@askthread/shared";
import type { QueryOf, ReplyOf, RouteKey } from "@askthread/shared/routes";
import {
  hashKey,
  keepPreviousData,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useMemo } from "react";
import { api } from "./http.ts";
import { queryClient } from "./query-client.ts";

/** Matches the live events that have all of its fields: `{scope: "agents"}`, `{issueId}`. */
export type LivePattern = Partial<LiveEvent>;

declare module "@tanstack/react-query" {
  interface Register {
    queryKey: [RouteKey, ...unknown[]];
    queryMeta: { live?: LivePattern[]; immutable?: boolean };
  }
}

type ReadKey = Extract<RouteKey, `GET ${string}`>;

/** `api`, for the hooks below, whose own signatures have checked the input. */
const read = api as <Key extends ReadKey>(key: Key, input: object) => Promise<ReplyOf<Key>>;

type ReadOptions = {
  /** The events after which to fetch again. */
  live?: LivePattern[];
  enabled?: boolean;
};

/** Reads one route and keeps it fresh. What is `immutable` is fetched once. */
export function useApi<Key extends ReadKey>(
  key: Key,
  ...[options]: LastArgument<RouteInput<Key> & ReadOptions & { immutable?: boolean }>
): UseQueryResult<ReplyOf<Key>> {
  const { live, enabled, immutable, ...input }: ReadOptions & { immutable?: boolean } = options ?? {};
  return useQuery({
    queryKey: [key, input],
    queryFn: () => read(key, input),
    meta: { live, immutable },
    enabled,
    ...(immutable && { staleTime: "static", refetchInterval: false }),
  });
}

/** The lists that take a `limit`. */
type PagedKey = {
  [Key in ReadKey]: [QueryOf<Key>] extends [never] ? never : "limit" extends keyof QueryOf<Key> ? Key : never;
}[ReadKey];
type EntryOf<Key extends PagedKey> = ReplyOf<Key> extends (infer Entry)[] ? Entry : never;

type PageOptions<Key extends PagedKey> = ReadOptions & {
  query?: QueryOf<Key>;
  limit?: number;
  /** The query that fetches the page after this entry. */
  next: (last: EntryOf<Key>) => QueryOf<Key>;
};

export const afterId = (last: { id: string }) => ({ after: last.id });

/** Reads a list a page at a time. `data` is every entry so far; `<MorePages>` fetches the next page. */
export function usePages<Key extends PagedKey>(key: Key, options: RouteInput<Key> & PageOptions<Key>) {
  const { query, live, enabled, limit = 50, next, ...params }: PageOptions<Key> = options;
  const list = hashKey([key, params]);
  const pages = useInfiniteQuery({
    queryKey: [key, list, query],
    queryFn: ({ pageParam }) =>
      read(key, { ...params, query: { ...query, ...pageParam, limit } }) as Promise<EntryOf<Key>[]>,
    initialPageParam: {},
    getNextPageParam: (page) => {
      const last = page[limit - 1];
      return last && next(last);
    },
    // While a filter changes the old rows stay, but never those of another list.
    placeholderData: (previous, before) =>
      before?.queryKey[1] === list ? keepPreviousData(previous) : undefined,
    meta: { live },
    enabled,
  });
  const data = useMemo(() => pages.data?.pages.flat(), [pages.data]);
  return { ...pages, data };
}

/** A write. It stays pending until what is on screen has been fetched again. */
export function useWrite<Reply, Input = void>(write: (input: Input) => Promise<Reply>) {
  return useMutation({
    mutationFn: write,
    onSuccess: () => queryClient.invalidateQueries(),
    // A reply may hold a secret that is shown once.
    gcTime: 0,
  });
}
