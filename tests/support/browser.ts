import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Result } from "axe-core";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { programs } from "./programs.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

const NO_OUTSIDE_TRAFFIC = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

/** A new one-time sign-in link for the person who holds `apiKey`. */
export async function signInLink(url: string, apiKey: string): Promise<string> {
  const reply = await fetch(`${url}/api/auth/links`, {
    method: "POST",
    headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
    body: "{}",
  });
  if (!reply.ok) throw new Error(`No sign-in link: ${await reply.text()}`);
  return `${url}/sign-in${new URL((await reply.json()).url).hash}`;
}

/** Launch one for each test file, in `beforeAll`, under `describe.skipIf(!programs.chromium.found)`. */
export async function launchBrowser() {
  const browser = await chromium.launch({
    executablePath: programs.chromium.found,
    // A machine without a GPU would emulate one.
    args: [...NO_OUTSIDE_TRAFFIC, "--disable-gpu"],
  });
  const faults: string[] = [];

  /** A page in a profile of its own, on which `goto` takes a path. */
  async function newPage(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({
      baseURL: url,
      viewport: { width: 1280, height: 800 },
      locale: "en-US",
      ...options,
    });
    context.setDefaultTimeout(45_000);
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
    });
    return context.newPage();
  }

  return {
    newPage,

    /** The inbox of the person who holds `apiKey`, reached through a real sign-in link. */
    async signedInPage(url: string, apiKey: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await newPage(url, options);
      await page.goto(await signInLink(url, apiKey));
      await page.locator("aside nav").waitFor();
      return page;
    },

    /** For `afterEach`. It fails if a page threw, or broke the content security policy. */
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      if (faults.length > 0) throw new Error(`The page had faults:\n${faults.splice(0).join("\n")}`);
    },

    close: () => browser.close(),
  };
}

/** The card with this heading. */
export const cardTitled = (page: Page, heading: string | RegExp): Locator =>
  page.getByRole("article", { name: heading, exact: true });

export const scrollsSideways = (page: Page): Promise<boolean> =>
  page.evaluate((width) => document.documentElement.scrollWidth > width, page.viewportSize()?.width ?? 0);

/** What axe rates serious or critical on the page as it stands, in both themes: one line for each element. */
export async function seriousViolations(page: Page): Promise<string[]> {
  // Once for each page load: compiling axe takes longer than most checks.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE, "utf8"));
  async function check(colorScheme: "dark" | "light", runOnly?: string[]): Promise<Result[]> {
    await page.emulateMedia({ colorScheme });
    const options = { resultTypes: ["violations"], ...(runOnly && { runOnly }) };
    return page.evaluate(async (given) => (await window.axe.run(document, given)).violations, options);
  }
  // Only colours differ between the themes.
  const dark = await check("dark", ["color-contrast", "link-in-text-block"]);
  const light = await check("light");
  return [...light, ...dark]
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
