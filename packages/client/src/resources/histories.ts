import type { History } from "@askthread/shared";
import type { Abortable, Http } from "../http.ts";

export const histories = ({ call }: Pick<Http, "call">) => ({
  /** Page after page of a history's entries, from position `start` up to its `entryCount`. */
  async *entries(history: History, query: { start: number; only?: "tasks" }, options?: Abortable) {
    const address = { ...options, issue: history.issueId, historyId: history.id };
    for (let { start } = query; start < history.entryCount; ) {
      const page = await call("GET /issues/:issue/histories/:historyId/entries", {
        ...address,
        query: { ...query, start },
      });
      const last = page.at(-1);
      if (!last) return;
      start = last.position + 1;
      yield page.filter((entry) => entry.position < history.entryCount);
    }
  },
});
