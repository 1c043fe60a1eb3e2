import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formOf, suggestTasks, summaryOf } from "../index.ts";
import { answeredCard, fixtureId, pendingCard } from "../testing/index.ts";
import { refusalOf, trialOf } from "../testing/trial.ts";

const { ask, answer } = trialOf(suggestTasks);
const task = (clientKey, parentClientKey?, more?) => ({
  clientKey,
  title: clientKey,
  parentClientKey,
  ...more,
});
const accept = (selectedClientKeys?) => ({ action: "accept", selectedClientKeys });

describe("suggest_tasks", () => {
  it("outlives a comment unless told otherwise", () => {
    expect(ask().payload.supersedeOnUserComment).toBe(false);
    expect(ask({ supersedeOnUserComment: true }).payload.supersedeOnUserComment).toBe(true);
  });

  it.each([
    [[task("a", "b")], 'tasks[0].parentClientKey: "b" is unknown'],
    [[task("a", "a")], "form a cycle"],
    [
      [task("root"), task("a", "b"), task("b", "a")],
      'tasks[1].parentClientKey: The parents of "a" form a cycle',
    ],
    [[task("a"), task("a", "a")], "appears twice"],
    [[task("a", null, { assigneeAgentId: fixtureId(7), assigneeUserId: fixtureId(8) })], "one assignee"],
    [[task("a", null, { priority: "urgent" })], 'It is "urgent". Send "critical" or'],
  ])("refuses the tasks %j", (tasks, message) => {
    expect(refusalOf(() => ask({ tasks }))).toContain(message);
  });

  it.each([
    [undefined, ["export", "api", "button"], undefined],
    [["api", "export"], ["export", "api"], ["button"]],
  ])("with %j selected, creates %j", (selected, created, skipped) => {
    const card = answer(accept(selected));
    expect(card.result.createdTasks.map((each) => each.clientKey)).toEqual(created);
    expect(card.result.skippedClientKeys).toEqual(skipped);
    expect(summaryOf(card)).toBe(`${created.length} of 3 created`);
    expect(answeredCard(card, accept(selected))).toEqual(card);
  });

  it.each([
    [[], "400 selectedClientKeys: It has 0 entries"],
    [["docs"], '422 selectedClientKeys[0]: "docs" is unknown'],
    [["api"], '422 selectedClientKeys[0]: "api" needs its parent. Select "export" too.'],
  ])("refuses the selection %j", (selected, message) => {
    expect(refusalOf(() => answer(accept(selected)))).toContain(message);
  });

  it("gives a rejection's reason under Paperclip's name too", () => {
    const { result } = answer({ action: "reject", reason: "Later" });
    expect(result).toEqual({ version: 1, outcome: "rejected", reason: "Later", rejectionReason: "Later" });
  });

  it("shows a task that asks to be hidden", () => {
    const card = ask({ tasks: [task("a", null, { hiddenInPreview: true })] });
    expect(formOf(card).fields[0].options).toMatchObject([{ id: "a" }]);
  });

  it("puts a task under its own parentId, else under the card's default", () => {
    const tasks = [task("a", null, { parentId: fixtureId(7) }), task("b")];
    const drafts = suggestTasks.possibleIssues(ask({ tasks, defaultParentId: fixtureId(8) }).payload);
    expect(drafts.map((draft) => draft.parentId)).toEqual([fixtureId(7), fixtureId(8)]);
  });

  it("refuses any web of parents that has a cycle, and creates every other parents first", () => {
    const webs = fc.array(fc.option(fc.nat(), { freq: 3 }), { minLength: 1, maxLength: 8 });
    const property = fc.property(webs, (picks) => {
      const parents = picks.map((pick) => (pick === null ? null : pick % picks.length));
      const tasks = parents.map((parent, index) => task(`t${index}`, parent === null ? null : `t${parent}`));
      const reachesRoot = (start) =>
        parents.reduce((at) => (at === null ? null : parents[at]), start) === null;
      if (!parents.every(reachesRoot)) {
        expect(refusalOf(() => ask({ tasks }))).toContain("cycle");
        return;
      }
      const order = answer(accept(), { tasks }).result.createdTasks.map((each) => each.clientKey);
      expect(order).toHaveLength(tasks.length);
      for (const { clientKey, parentClientKey } of tasks) {
        expect(order.indexOf(parentClientKey)).toBeLessThan(order.indexOf(clientKey));
      }
    });
    fc.assert(property, { seed: 6 });
  });
});

it("the form says by name whom a task goes to, and where", () => {
  const [agent, parent, projectId] = [fixtureId(7), fixtureId(8), fixtureId(9)];
  const task = { clientKey: "a", title: "A", priority: "high", assigneeAgentId: agent, workMode: "planning" };
  const card = pendingCard(suggestTasks, {
    payload: { version: 1, defaultParentId: parent, tasks: [{ ...task, projectId }] },
  });
  const names = { [agent]: "Builder", [parent]: "ASK-8 Reports" };
  expect(formOf({ ...card, names }).fields[0].options[0].description).toBe(
    "High priority · Assigned to agent Builder · Under ASK-8 Reports · In project (removed) · Planning only",
  );
});
