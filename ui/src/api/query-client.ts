import { AskthreadError } from "@askthread/client";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";

/** Live events keep the board fresh; this catches up if one is ever missed. */
const SLOW_REFETCH_MS = 60_000;

export const isSignedOut = (error: unknown) => error instanceof AskthreadError && error.status === 401;
const isRefusal = (error: unknown) => error instanceof AskthreadError && !error.temporary;

export const recheckSession = () =>
  queryClient.invalidateQueries({ queryKey: ["GET /me"] }, { cancelRefetch: false });

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      if (isSignedOut(error) && query.queryKey[0] !== "GET /me") void recheckSession();
    },
  }),
  mutationCache: new MutationCache({
    onError(error) {
      if (isSignedOut(error)) void recheckSession();
    },
  }),
  defaultOptions: {
    // A server on this machine is reachable with no network, so the browser's "offline" decides nothing.
    queries: {
      networkMode: "always",
      staleTime: 5000,
      refetchInterval: SLOW_REFETCH_MS,
      retry: (failures, error) => failures < 2 && !isRefusal(error),
    },
    // A write is never held back to be sent later, when the person may no longer mean it.
    mutations: { networkMode: "always" },
  },
});
