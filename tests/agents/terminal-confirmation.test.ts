import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { issueKey } from "../../server/src/access/keys.ts";
import { useTestServer } from "../../server/src/testing/index.ts";
import { launchBrowser, signInLink } from "../support/browser.ts";
import { programs } from "../support/programs.ts";
import { ASKTHREAD, scratch } from "../tasks/scratch.ts";

describe.skipIf(!programs.tmux.found || !programs.chromium.found)("a terminal's right to answer", () => {
  const server = useTestServer();
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(() => browser.closePages());
  afterAll(() => browser?.close());

  /** With `hasOwnerKey` it is the server's machine; without, one that knows only the address. */
  async function setUp({ hasOwnerKey }) {
    const company = await server.newCompany();
    const folder = scratch();
    if (hasOwnerKey) {
      const details = { name: "owner.key", scope: "data_directory" } as const;
      const { token } = await server.services.transaction((tx) =>
        issueKey(tx, { type: "user", id: company.owner.id }, details, server.clock.now()),
      );
      folder.write("owner.key", token);
    }
    const env = { HOME: folder.home, ASKTHREAD_URL: server.url, ASKTHREAD_DATA_DIR: folder.home };
    return {
      ...company,
      ...folder,
      confirmation: (prompt, issue = undefined) => company.ask({ payload: { version: 1, prompt } }, issue),
      open: (command, more = {}) => folder.terminal(`${ASKTHREAD} ${command}`, { env: { ...env, ...more } }),
    };
  }

  const codeOn = async (terminal) =>
    /terminal\/(\S+)/.exec((await terminal.until("Waiting for the board")).join("\n"))[1];
  const decide = async (terminal, person, decision = "confirm") =>
    person.post(`/terminal-requests/${await codeOn(terminal)}/${decision}`);
  const terminalKeys = async (person) =>
    (await person.get("/me/keys")).filter(({ scope, revokedAt }) => scope.kind === "terminal" && !revokedAt);

  async function accept(terminal, prompt) {
    await terminal.until(prompt);
    terminal.press("a");
    await terminal.until("Will send: Accept");
    terminal.press("C-s");
  }

  test("inbox asks at its first answer, once, and the key reaches no editor and ends with it", async () => {
    const { owner, confirmation, open, write, home } = await setUp({ hasOwnerKey: true });
    const cards = [await confirmation("Deploy?"), await confirmation("Restart?")];
    const editor = write("editor.sh", `env > ${home}/seen; echo Edited > "$1"`);
    const terminal = open("inbox", { EDITOR: `sh ${editor}` });
    await accept(terminal, "Deploy?");
    const code = await codeOn(terminal);
    await server.restart();

    const page = await browser.newPage(server.url);
    await page.goto(`/terminal/${code}`);
    await page.getByText("Ask an owner for a sign-in link").waitFor();
    await page.goto(await signInLink(server.url, owner.key));
    await page.getByText(code).waitFor();
    await page.getByText("askthread inbox", { exact: true }).waitFor();
    await page.keyboard.press("Enter");
    expect((await owner.get(cards[0].path)).status).toBe("pending");
    // The reply is lost, and the page must still say that the terminal has its key.
    await page.route("**/confirm", (route) => route.fetch().then(() => route.abort()));
    await page.getByRole("button", { name: "I started it: confirm" }).click();
    await page.getByRole("link", { name: "See your keys" }).click();
    await page.getByText("For a terminal that you confirmed").waitFor();

    await terminal.until("Restart?");
    terminal.press("Down", "C-o");
    await terminal.until("│ Edited");
    expect(readFileSync(`${home}/seen`, "utf8")).not.toContain("askthread_user_");
    terminal.press("C-s");
    await terminal.until("Will send:");
    terminal.press("C-s");
    await terminal.until("exit 0");
    for (const { path } of cards)
      expect(await owner.get(path)).toMatchObject({ resolvedByUserId: owner.id, resolvedVia: "terminal" });
    expect(await terminalKeys(owner)).toEqual([]);
  });

  test("a person's own key answers unasked, and reaches no editor either", async () => {
    const { owner, confirmation, open, write, home } = await setUp({ hasOwnerKey: false });
    const card = await confirmation("Deploy?");
    const editor = write("editor.sh", `env > ${home}/seen; echo Edited > "$1"`);
    const terminal = open("inbox", { EDITOR: `sh ${editor}`, ASKTHREAD_API_KEY: owner.key });
    await terminal.until("Deploy?");
    terminal.press("Down", "C-o");
    await terminal.until("│ Edited");
    const seen = readFileSync(`${home}/seen`, "utf8");
    expect([seen.includes(server.url), seen.includes(owner.key)]).toEqual([true, false]);
    terminal.press("C-s");
    await terminal.until("Will send:");
    terminal.press("C-s");
    await terminal.until("exit 0");
    expect(await owner.get(card.path)).toMatchObject({ status: "rejected", resolvedVia: "key" });
  });

  test("Esc, a no, another person and an ended card send nothing, and lose nothing", async () => {
    const { owner, agent, addPerson, confirmation, open } = await setUp({ hasOwnerKey: true });
    const [member, card] = [await addPerson("member", "Member"), await confirmation("Deploy?")];
    const terminal = open("inbox");
    await terminal.until("Deploy?");
    terminal.press("r", "Not today");
    await terminal.until("│ Not today");
    terminal.press("C-s");
    await terminal.until("Will send:");

    terminal.press("C-s");
    const cancelled = await codeOn(terminal);
    terminal.press("Escape");
    await terminal.until("Not saved. This terminal wasn't confirmed.");
    expect((await owner.send("POST", `/terminal-requests/${cancelled}/confirm`)).status).toBe(404);
    terminal.press("C-s");
    await decide(terminal, owner, "decline");
    await terminal.until("Not saved. This terminal was declined");
    terminal.press("C-s");
    await decide(terminal, member);
    await terminal.until("Not saved. This terminal now acts as Member");
    expect((await owner.get(card.path)).status).toBe("pending");

    await member.delete(`/me/keys/${(await terminalKeys(member))[0].id}`);
    terminal.press("C-s");
    await terminal.until("right to answer has ended");
    terminal.type("and more");
    await agent.post(`${card.path}/withdraw`, {});
    await decide(terminal, member);
    await terminal.until("This card has ended");
    terminal.press("C-c");
    expect((await terminal.until("exit 0")).join("\n")).toContain("Reason: Not today\n  Note: and more");
    expect(await terminalKeys(member)).toEqual([]);
  });

  test("watch needs only the address, asks again when revoked, and gives up its key when the terminal closes", async () => {
    const { addPerson, newIssue, confirmation, open } = await setUp({ hasOwnerKey: false });
    const [member, issue] = [await addPerson(), await newIssue()];
    const card = await confirmation("Deploy?", issue);
    const terminal = open(`watch --issue ${issue.identifier}`);
    await decide(terminal, member);
    await terminal.until("1 to /answer");
    terminal.type("/keep Half a");
    await terminal.until("/keep Half a");

    await member.delete(`/me/keys/${(await terminalKeys(member))[0].id}`);
    await terminal.until("right to answer has ended");
    terminal.type(" thought");
    await decide(terminal, member);
    await terminal.until("> /keep Half a thought");
    terminal.press("Enter");
    await expect
      .poll(() => member.get(`/issues/${issue.id}/comments`))
      .toMatchObject([{ body: "Half a thought", authorUserId: member.id }]);
    await terminal.untilGone("Sending…");
    terminal.press("/answer", "Enter");
    await accept(terminal, "[ Accept ]");
    await terminal.until("Saved.");
    expect(await member.get(card.path)).toMatchObject({
      resolvedByUserId: member.id,
      resolvedVia: "terminal",
    });

    expect(await terminalKeys(member)).toHaveLength(1);
    terminal.hangUp();
    await expect.poll(() => terminalKeys(member)).toEqual([]);
  });

  test("inbox from another machine asks first, and says so if it is declined", async () => {
    const { owner, open } = await setUp({ hasOwnerKey: false });
    const [declined, confirmed] = [open("inbox"), open("inbox")];
    await decide(declined, owner, "decline");
    await decide(confirmed, owner);
    await declined.until(/askthread: This terminal was declined on the board\.\nexit 3/);
    await confirmed.until(/^No card waits for you\.\nexit 0/);
    expect(await terminalKeys(owner)).toEqual([]);
  });
});
