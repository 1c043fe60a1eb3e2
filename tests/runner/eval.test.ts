import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { playScenarios, startScriptedModel } from "../change-requests/scripted-model.ts";
import { programs } from "../support/programs.ts";
import { scratchFolders } from "./support/scratch.ts";
import { inTurn, solutionFiles, startScriptedCoder, writes } from "./support/scripted-coder.ts";

const scratch = scratchFolders();

test.skipIf(!programs.bubblewrap.found)(
  "eval:changes scores scenarios through Askthread and without it",
  async () => {
    const [model, coder, solution] = await Promise.all([
      startScriptedModel(),
      startScriptedCoder(),
      solutionFiles(scratch()),
    ]);
    onTestFinished(async () => void (await Promise.all([model.stop(), coder.stop()])));
    model.script = (asked) => {
      if (!asked.facts) return playScenarios(asked);
      return asked.questions
        ? { givesUp: asked.facts.length === 0, answers: asked.facts }
        : { confirms: true };
    };
    // Without confirmed requirements, this coder forgets the page.
    const { "src/page.js": _page, ...withoutPage } = solution;
    coder.play((messages) =>
      inTurn(writes(JSON.stringify(messages).includes("Acceptance criteria") ? solution : withoutPage))(
        messages,
      ),
    );

    const env = { PATH: process.env.PATH, HOME: scratch(), ...model.env, ...coder.env };
    const command = ["--import", "tsx", "scripts/eval-changes/main.ts", "S01", "S06"];
    const { stdout } = await execa(process.execPath, command, { env, extendEnv: false });
    expect(stdout).toMatch(/S01 Priority +askthread +5\/5 +4 +0 +\d+ +\d+ +built/);
    expect(stdout).toMatch(/S01 Priority +direct +4\/5 +0 +0 +\d+ +200 +built/);
    expect(stdout).toMatch(/S06 Too vague +askthread +- +2 .* unanswered/);
    expect(stdout).toContain("direct: 4/5 hidden tests, built 1 of 1 that should not be");
  },
  400_000,
);
