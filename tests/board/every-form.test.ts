import { describe, test } from "vitest";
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
