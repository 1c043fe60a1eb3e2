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

test("every form in the board's source has an entry", () => {
  const sources = import.meta.glob(["../../ui/src/**/*.ts{,x}", "!**/*.test.*"], {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const names = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\buseForm(?:<.*>)?\(\{\s*(?:name: ["`]([\w-]+))?/g)].map(([, name]) => name),
  );
  // Try it leaves the screen as soon as any card waits, so settings.test.ts takes it through a lost reply instead.
  const covered = [...forms.map(({ draft }) => draft), "try-it"];
  expect(new Set(names)).toEqual(new Set(covered));
});
