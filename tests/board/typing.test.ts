import { describe, expect, test } from "vitest";
import { kinds } from "../../packages/shared/src/index.ts";
import { cardTitled } from "../support/browser.ts";
import {
  checklist,
  confirmation,
  draftReview,
  noBrowser,
  questions,
  useBoard,
  verdicts,
  writesOf,
} from "./board.ts";
import { ESC, focused, typistAt } from "./typist.ts";

const OFF = "shortcuts are off";

describe.skipIf(noBrowser)("typing", () => {
  const board = useBoard();

  test("on a card turns the shortcuts off, says so, and undoes its first letters", async () => {
    const { ask, open, resultOf } = await board.company();
    const card = await ask(verdicts("Refunds"));
    const page = await open();
    const typist = await typistAt(page);
    const posts = writesOf(page);
    const notice = page.locator("[aria-live]").getByText(OFF);
    await focused(page, "Refunds");
    for (const prose of ["rthese are all wrong\n", "each one is wrong\n", "1 of them is wrong\n"]) {
      await typist.type(prose);
      typist.pause();
      await typist.type(`${ESC}\nea\n?gs`);
      await notice.waitFor();
      expect(await page.locator("article :checked").count()).toBe(0);
      await focused(page, "Refunds");
      await typist.press("F2");
      await notice.waitFor({ state: "detached" });
    }
    // O and G, R open other pages, which the next letter takes back.
    for (const prose of ["of course", "grim"]) {
      const before = await page.evaluate(() => navigation.currentEntry.key);
      await typist.type(prose);
      await expect.poll(() => page.evaluate(() => navigation.currentEntry.key)).toBe(before);
      await focused(page, "Refunds");
      await typist.press("F2");
    }
    expect(posts).toEqual([]);
    await typist.press("e", "a", "Enter");
    await expect.poll(() => resultOf(card)).toMatchObject({ items: [{}, {}, { verdict: "approve" }] });
  });

  test("a word made of shortcuts sends nothing, nor does Space on the button that sends, and a click ends the pause", async () => {
    const { ask, open, resultOf } = await board.company();
    await ask(confirmation("First"));
    const second = await ask(confirmation("Second", { allowDeclineReason: false }));
    const page = await open("/", { locale: "ja" });
    const typist = await typistAt(page);
    const posts = writesOf(page);
    await focused(page, "First");
    for (const word of ["ja\n", "ka\n", "aa\n", "a \n", "aka\n"])
      await typist.type(word).then(() => typist.press("F2"));
    await typist.stroke({ key: "Process", windowsVirtualKeyCode: 229 });
    await page.getByText("ショートカットをオフにしました").waitFor();

    await cardTitled(page, "Second").getByRole("button", { name: "却下" }).click();
    await typist.press(" ");
    await page.getByText("スペースキーでは回答を送信できません").waitFor();
    await typist.press("Escape", "k");
    typist.pause();
    await typist.press("j");
    expect(posts).toEqual([]);
    typist.pause();
    await typist.press("a", "Enter");
    await expect.poll(() => resultOf(second)).toMatchObject({ outcome: "accepted" });
  });

  test("a comment typed with the focus on a card isn't sent as its answer by Ctrl+Enter", async () => {
    const { ask, open, issue, resultOf } = await board.company();
    const card = await ask(confirmation("Deploy?"));
    const page = await open(`/issues/${issue.identifier}`);
    const typist = await typistAt(page);
    const posts = writesOf(page);
    const shown = cardTitled(page, "Deploy?");
    const comments = ["No, wait for Friday", "Really good", "no, wait for Friday", "only if", "really good"];
    for (const comment of comments) {
      await shown.focus();
      await typist.press("F2", ...comment, "Control+Enter");
      await page.getByText(/^[A-Z]/.test(comment) ? OFF : "meant as a comment").waitFor();
    }
    expect(posts).toEqual([]);
    expect(await page.locator(":focus").textContent()).toMatch(/^Reject/);
    await typist.press("Control+Enter");
    await expect.poll(() => resultOf(card)).toMatchObject({ outcome: "rejected", reason: "eally good" });
  });

  test("nor is one that is pasted on a card", async () => {
    const { ask, open } = await board.company();
    await ask(checklist("Which?"));
    const page = await open("/", { permissions: ["clipboard-write"] });
    const posts = writesOf(page);
    await page.evaluate(() => navigator.clipboard.writeText("Wait for Friday"));
    await page.getByLabel("Option 1").check();
    for (const key of ["ControlOrMeta+v", "Control+Enter"]) await page.keyboard.press(key);
    await page.getByText(OFF).waitFor();
    expect(posts).toEqual([]);
  });

  test("Space ticks a box, and presses a button that answers nothing", async () => {
    const { ask, open } = await board.company();
    await ask(checklist("Which?"));
    const page = await open();
    const typist = await typistAt(page);
    await page.getByLabel("Option 1").focus();
    await typist.press("Tab", " ");
    expect(await page.getByLabel("Option 2").isChecked()).toBe(true);
    await page.getByRole("button", { name: "Ask the agent" }).focus();
    await typist.press("Tab", " ");
    await page.getByRole("textbox", { name: "Note" }).and(page.locator(":focus")).waitFor();
  });

  test.each(["inbox", "thread", "card"])("in a field outlives its card: %s", async (where) => {
    const { ask, open, agent, person, issue, resultOf } = await board.company();
    const colleague = await person("member", "Release manager");
    let baseRevisionId;
    async function revise() {
      const body = `After ${baseRevisionId}`;
      baseRevisionId = (await agent.documents.put(issue.id, "plan", { body, baseRevisionId }))
        .latestRevisionId;
    }
    await revise();
    const other = await ask(confirmation("Drop the production database?"));
    const accept = (card) => colleague.interactions.answer(card, "accept");
    const withdraw = (card) => agent.interactions.dismiss(card, "withdraw");
    const decide = (card) =>
      colleague.interactions.answer(card, "verdicts", { verdicts: [{ id: "option-1", verdict: "approve" }] });
    const cases = [
      [confirmation, ["r"], accept],
      [confirmation, ["r"], revise, { document: "plan" }],
      [checklist, ["n"], withdraw],
      [confirmation, ["q"], accept],
      [questions, ["1", "Tab"], withdraw],
      [draftReview, [], accept],
      [verdicts, ["2", "Tab"], withdraw],
      [verdicts, ["2", "Tab"], decide],
    ];
    const page = await open(where === "thread" ? `/issues/${issue.identifier}` : "/");
    const typist = await typistAt(page);
    const posts = writesOf(page);

    for (const [index, [make, keys, settle, target]] of cases.entries()) {
      // Each page draws the same card, so the inbox takes every case and the others take turns.
      if (where !== "inbox" && index % 2 !== Number(where === "thread")) continue;
      const card = await ask(make(`Card ${index}`), target);
      if (where === "card") await page.goto(`/cards/${card.id}`);
      const shown = cardTitled(page, `Card ${index}`);
      await shown.locator("[data-submit]").waitFor();
      await (keys.length > 0 ? shown.focus() : shown.getByRole("textbox").clear());
      await typist.press("F2", ...keys, ..."Not yet, ");
      const field = await page.evaluateHandle(() => document.activeElement);
      await typist.compose("ば");
      await settle(card);
      await shown.getByText(/settled before you sent|Someone else has decided this item/).waitFor();
      await typist.convert("bakkuappu", "バックアップ");
      await typist.type(" take a backup\n");
      expect(await field.evaluate((box) => box === document.activeElement && box.value)).toBe(
        "Not yet, バックアップ take a backup\n",
      );
      await typist.type(`${ESC}ka\n`);
    }
    expect(posts).toEqual([]);
    expect(await resultOf(other)).toBeNull();
  });

  test("in a thread outlives the card's being pushed off the page, and its settling there", async () => {
    const { ask, open, agent, issue } = await board.company();
    const card = await ask(confirmation("Deploy?"));
    const page = await open(`/issues/${issue.identifier}`);
    await page.getByRole("button", { name: "Reject" }).click();
    await page.keyboard.type("Not ");
    for (let step = 0; step < 51; step++) await agent.comments.add(issue.id, { body: `Step ${step}` });
    await page.getByRole("button", { name: "Show earlier" }).waitFor();
    await page.keyboard.type("yet, ");
    await agent.interactions.dismiss(card, "withdraw");
    await page.getByText("settled before you sent").waitFor();
    await page.keyboard.type("please");
    expect(await page.locator(":focus").inputValue()).toBe("Not yet, please");
  });

  // No line is only "a", "r" or a pick and "a", which with Enter are the shortcuts themselves.
  const ENGLISH = [
    "take a backup",
    "these are all wrong",
    "and a",
    "a bad idea",
    "each area",
    "ja",
    "1 or 2, not a",
    "no idea",
    "are we ok? a",
    "just a",
    "10 is a lot",
    "rather a",
    "quite a",
    "e.g. a",
    "Not yet",
    "keep data",
  ];
  const JAPANESE = [
    ["ashitaha", "明日は"],
    ["ka", "か"],
    ["ja", "じゃ"],
    ["akaji", "赤字"],
    ["eakon", "エアコン"],
    ["naze", "なぜ"],
    ["raishuu", "来週"],
    ["mada", "まだ"],
    ["1kagetsu", "1か月"],
    ["aa", "ああ"],
  ];

  test.each([1, 2])("prose answers no card of any kind, as cards come and go (seed %i)", async (seed) => {
    let state = seed * 7919;
    function random(below: number) {
      state = (state * 48271) % 2147483647;
      return state % below;
    }
    const oneOf = (list) => list[random(list.length)];

    const { ask, open, agent, owner, person, issue } = await board.company();
    const colleague = await person("member", "Release manager");
    const auth = { type: "api_key" };
    const { companies } = await owner.request("GET", "/me");
    await owner.request("POST", `/companies/${companies[0].id}/services`, {
      body: { slug: "helpdesk", name: "Helpdesk", baseUrl: "https://helpdesk.example.com", auth },
    });
    const asked = [];
    const revisions = new Map();
    async function revise(key: string) {
      const saved = await agent.documents.put(issue.id, key, {
        body: `Text ${state}`,
        baseRevisionId: revisions.get(key),
      });
      revisions.set(key, saved.latestRevisionId);
    }
    async function arrive({ name, guide }) {
      const document = `plan-${asked.length}`;
      await revise(document);
      const card = await ask(
        { kind: name, title: `Card ${asked.length}`, payload: guide.example },
        { document },
      );
      asked.push(card);
      return { card, document };
    }
    const endings = [
      ({ card }) => agent.interactions.dismiss(card, "withdraw"),
      ({ card }) => colleague.interactions.dismiss(card, "skip"),
      ({ document }) => revise(document),
    ];

    await arrive(kinds.find(({ name }) => name === "request_confirmation"));
    const page = await open(seed % 2 ? "/" : `/issues/${issue.identifier}`, {
      locale: seed % 2 ? "en" : "ja",
    });
    const typist = await typistAt(page);
    const posts = writesOf(page);

    async function write() {
      if (random(2)) {
        const [romaji, converted] = oneOf(JAPANESE);
        if (random(3)) await typist.convert(romaji, converted, oneOf(["Enter", "Enter", "Escape"]));
        else await typist.type(`${romaji}\n`);
      } else {
        const line = oneOf(ENGLISH);
        // An Esc anywhere but at the very start, most often before the last letter.
        const at = oneOf([line.length - 1, line.length - 1, line.length, 1 + random(line.length)]);
        await typist.type(`${line.slice(0, at)}${random(2) ? ESC : ""}${line.slice(at)}\n`);
      }
    }

    for (const kind of kinds) {
      const current = await arrive(kind);
      const shown = cardTitled(page, current.card.title);
      await shown.locator("[data-submit]:enabled").waitFor();
      const fromCard =
        (...keys) =>
        async () => {
          await shown.focus();
          await typist.press("Escape", "F2", ...keys);
        };
      const fields = await shown.locator("textarea, [type=password], [type=search]").elementHandles();
      const starts = [
        () => page.evaluate(() => document.activeElement.blur()),
        fromCard(),
        () => shown.locator("[data-submit]").focus(),
        ...fields.map((field) => () => field.focus()),
        fromCard("2", "Tab"),
        fromCard("q"),
        fromCard("n"),
        fromCard("r"),
      ];
      const last = oneOf(starts.slice(1));
      for (const start of [...starts, last]) {
        await typist.press("F2");
        await start();
        await write();
        expect((await agent.interactions.get(current.card.id)).result).toBeNull();
      }
      await oneOf(endings)(current);
      await write();
      await shown.and(page.locator("[data-card=settled]")).waitFor();
      await write();
    }

    const cards = await Promise.all(asked.map(({ id }) => agent.interactions.get(id)));
    const { id: me } = await owner.request("GET", "/me");
    expect(cards.filter((card) => card.resolvedByUserId === me || card.result?.items?.length)).toEqual([]);
    expect(cards[0].status).toBe("pending");
    for (const { result } of cards.slice(1))
      expect(["withdrawn", "skipped", "stale_target"]).toContain(result.outcome);
    expect(posts).toEqual([]);
  });
});
