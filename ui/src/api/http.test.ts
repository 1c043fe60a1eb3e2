import { histories } from "@askthread/client/histories";
import type { History } from "@askthread/shared";
import { expect, test, vi } from "vitest";
import { errorInWords } from "../components/error-words.ts";
import { client } from "./http.ts";

vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en"] }));

test("a refusal to read a history has its own words, even as the page's first", async () => {
  const refusal = { error: "For programs.", code: "not_found", details: { reason: "not_a_member" } };
  vi.stubGlobal("fetch", async () => Response.json(refusal, { status: 404 }));
  const history = { id: "history", issueId: "issue", entryCount: 1 } as History;
  const said = await histories(client).entries(history, { start: 0 }).next().catch(errorInWords);
  expect(said).toMatch(/company/);
});
