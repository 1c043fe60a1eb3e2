import { curlWith, githubToken } from "@askthread/secrets/testing";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { SERVICES, useBench, useChannel } from "../../../tests/support/chat/bench.ts";
import { until } from "../../../tests/support/chat/front.ts";
import { interactions } from "../cards/store/tables.ts";

const bench = useBench();
const TOKEN = githubToken();
const COMMAND = curlWith(TOKEN);
const NOTICE = "This card holds a secret, which is masked here";

const expectNoSecretIn = (messages) => expect(JSON.stringify(messages)).not.toContain(TOKEN.slice(4, 12));

describe.each(SERVICES)("in %s", (service) => {
  const chat = useChannel(bench, service, { remindersTo: "off" });

  test("a card with a secret has a link and no controls, and its ending holds none either", async () => {
    const payload = { version: 1, prompt: COMMAND, acceptLabel: TOKEN };
    const card = await chat.ask({ payload }, await chat.newIssue({ title: COMMAND }));
    const posted = await chat.posted(card);
    expect(posted.text).toContain("Bearer ‹masked GitHub token›");
    expect(posted.text).toContain(NOTICE);
    expect(posted.buttons).toEqual([]);

    await chat.agent.post(`${card.path}/withdraw`, { reason: `${TOKEN} has expired` });
    expect((await chat.settled(card)).text).toContain("‹masked GitHub token› has expired");
    expectNoSecretIn([posted, await chat.service.messages()]);
  });
});

describe.each(["slack", "telegram"])("with the buttons of %s", (service) => {
  const chat = useChannel(bench, service, { remindersTo: "off" });

  test("a secret in the bound document takes them away", async () => {
    const issue = await chat.newIssue();
    const plan = await chat.agent.put(`/issues/${issue.id}/documents/plan`, { title: TOKEN, body: COMMAND });
    const target = { type: "issue_document", key: "plan", revisionId: plan.latestRevisionId };
    const posted = await chat.posted(
      await chat.ask({ payload: { version: 1, prompt: "Go?", target } }, issue),
    );
    expect([posted.buttons, posted.text]).toEqual([[], expect.stringContaining(NOTICE)]);
    expectNoSecretIn(posted);
  });

  test("so does one in the agent's reply, and one in the answer's note is masked", async () => {
    const card = await chat.ask();
    expect((await chat.posted(card)).buttons).not.toEqual([]);
    await chat.agent.post(`/issues/${card.issueId}/comments`, { body: COMMAND, interactionId: card.id });
    await until(async () => (await chat.messagesOf(card)).at(-1).buttons.length === 0);
    await chat.owner.post(`${card.path}/accept`, { note: `Revoke ${TOKEN}` });
    expect((await chat.settled(card)).text).toContain("Revoke ‹masked GitHub token›");
    expectNoSecretIn(await chat.service.messages());
  });

  test("one that was drawn before cards were masked answers nothing", async () => {
    const card = await chat.ask();
    const message = await chat.posted(card);
    await bench.server.services.db
      .update(interactions)
      .set({ summary: COMMAND })
      .where(eq(interactions.id, card.id));
    await chat.me.press(message, message.buttons[0].data);
    await until(() => chat.me.told().at(-1)?.includes(NOTICE));
    expect((await chat.stored(card)).status).toBe("pending");
  });
});
