// @vitest-environment happy-dom
import { expect, it } from "vitest";
import { draftKey, forgetSecrets, readDraft, writeDraft } from "./store.ts";

it("keeps what was entered as a secret out of the storage through later writes, and leaves the rest there", () => {
  const key = draftKey("me", "card:1");
  const stored = () => JSON.parse(localStorage.getItem(key)).value;
  writeDraft(key, { pick: "a" });
  writeDraft(key, { pick: "a", text: "token" }, ["pick", "text"]);
  writeDraft(key, { ...readDraft(key).value, note: "Soon" });
  expect(readDraft(key).value).toEqual({ pick: "a", text: "token", note: "Soon" });
  expect(stored()).toEqual({ pick: "a", note: "Soon" });

  forgetSecrets(key);
  expect(readDraft(key).value).toEqual({ pick: "a", note: "Soon" });
});
