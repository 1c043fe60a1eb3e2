import { expect, onTestFinished, test } from "vitest";
import { launchBrowser, seriousViolations } from "../support/browser.ts";
import { programs } from "../support/programs.ts";

const FAINT_IN_THE_DARK =
  "<style>@media (prefers-color-scheme: dark) { body { color: #222; background: #111 } }</style>";

test.skipIf(!programs.chromium.found)(
  "the accessibility check sees faults, in the dark theme too",
  async () => {
    const browser = await launchBrowser();
    onTestFinished(browser.close);
    const page = await browser.newPage("http://127.0.0.1");
    const rulesBroken = async () => (await seriousViolations(page)).map((line) => line.split(":")[0]);

    await page.setContent(`<html lang="en"><title>Faults</title>${FAINT_IN_THE_DARK}<p>Faint words</p>`);
    expect(await rulesBroken()).toEqual(["color-contrast"]);
    await page.locator("p").evaluate((words) => words.replaceWith(document.createElement("button")));
    expect(await rulesBroken()).toContain("button-name");
  },
);
