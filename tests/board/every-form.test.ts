import { describe, expect, test } from "vitest";
import { noBrowser, useBoard } from "./board.ts";
import { type FormEntry, journey } from "./every-form/journey.ts";

const areas = import.meta.glob(["./every-form/*.ts", "!**/journey.ts"], { eager: true, import: "FORMS" });
const forms = Object.values(areas).flat() as FormEntry[];

describe.skipIf(noBrowser)(
  "through a reload, a second tab, a colleague, a lost reply and a double click",
  () => {
    const board = useBoard({ env: { ASKTHREAD_MEMBERS_CREATE_COMPANIES: "true" } });
    test.each(forms)("$title", (entry) => journey(board, entry));
  },
);

/** A form's name is written in its options. One that is handed in is a question's, and any other has no name here. */
const NAMED_FORM = /\buseForm(?:<.*>)?\(\{\s*(?:name: ["`]([\w-]+)|name,\s*blank: BLANK_(QUESTION))?/g;

test("every form in the board's source has an entry", () => {
  const sources = import.meta.glob(["../../ui/src/**/*.ts{,x}", "!**/*.test.*"], {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const names = Object.values(sources).flatMap((source) =>
    [...source.matchAll(NAMED_FORM)].map(([, name, handedIn]) => name ?? handedIn?.toLowerCase()),
  );
  // Try it leaves the screen as soon as any card waits, so settings.test.ts takes it through a lost reply instead.
  const covered = [...forms.map(({ draft }) => draft), "try-it"];
  // A card's answer has its own hook.
  expect(new Set([...names, "card"])).toEqual(new Set(covered));
});
