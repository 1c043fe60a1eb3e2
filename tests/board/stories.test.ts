import { existsSync, readFileSync } from "node:fs";
import { preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { kinds } from "../../packages/shared/src/index.ts";
import { cardStates } from "../../packages/shared/src/testing/index.ts";
import { launchBrowser, PHONE, scrollsSideways, seriousViolations } from "../support/browser.ts";
import { programs } from "../support/programs.ts";

const INDEX = "ui/storybook-static/index.json";
const stories = existsSync(INDEX) ? Object.values(JSON.parse(readFileSync(INDEX, "utf8")).entries) : [];

const untilDrawn = (page, id) =>
  page.waitForFunction((wanted) => {
    const render = window.__STORYBOOK_PREVIEW__?.currentRender;
    return render?.id === wanted && render.phase === "finished";
  }, id);

describe.skipIf(!programs.chromium.found || !programs.storybook.found)("Storybook", () => {
  let server;
  let browser;
  let page;
  beforeAll(async () => {
    server = await preview({
      configFile: false,
      root: "ui",
      build: { outDir: "storybook-static" },
      preview: { host: "127.0.0.1", port: 0 },
    });
    browser = await launchBrowser();
    page = await browser.newPage(server.resolvedUrls.local[0], PHONE);
    await page.goto(`/iframe.html?id=${stories[0].id}`);
    await untilDrawn(page, stories[0].id);
  });
  afterAll(() => Promise.all([browser?.closePages().finally(browser.close), server?.close()]));

  test("has a story for each state of each kind", () => {
    const names = stories
      .filter(({ title }) => title === "Cards/Every kind")
      .map(({ exportName }) => exportName.toLowerCase());
    const states = kinds.flatMap((kind) => Object.keys(cardStates(kind))).map((state) => state.toLowerCase());
    expect(names).toEqual(expect.arrayContaining([...states, "submitting", "invalid"]));
  });

  test.each(stories.map(({ id }) => id))(
    "%s fits a phone, and axe finds nothing serious in either theme",
    async (id) => {
      // As Storybook's own list does it, with no page load.
      await page.evaluate(
        (storyId) => window.__STORYBOOK_ADDONS_CHANNEL__.emit("setCurrentStory", { storyId }),
        id,
      );
      await untilDrawn(page, id);
      await page.locator("main > *").first().waitFor();
      await expect.poll(() => page.getByRole("status", { name: "Loading" }).count()).toBe(0);
      expect(await scrollsSideways(page)).toBe(false);
      expect(await seriousViolations(page)).toEqual([]);
    },
  );
});
