import { histories } from "@askthread/client/histories";
import type { History } from "@askthread/shared";
import { EMPTY_TASK_STATE, parseEntry, reduceHistory } from "@askthread/task-history";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { client } from "../api/http.ts";

const UNREAD = { state: EMPTY_TASK_STATE, start: 0 };

/** A history's tasks. As it grows, only its new entries are fetched and reduced. */
export function useTasks(history: History) {
  const replayed = useRef(UNREAD);
  return useQuery({
    queryKey: ["GET /issues/:issue/histories/:historyId/entries", history.id, history.entryCount],
    async queryFn() {
      let { state, start } = replayed.current;
      for await (const page of histories(client).entries(history, { start, only: "tasks" })) {
        state = reduceHistory(
          state,
          page.map(({ json }) => parseEntry(json) ?? {}),
        );
      }
      if (history.entryCount > replayed.current.start)
        replayed.current = { state, start: history.entryCount };
      return state.tasks;
    },
    placeholderData: keepPreviousData,
    staleTime: "static",
    refetchInterval: false,
    gcTime: 0,
  });
}
