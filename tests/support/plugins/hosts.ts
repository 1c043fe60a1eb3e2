import path from "node:path";
import { vi } from "vitest";
import { bundlePlugin } from "../../../packages/plugins/sdk/src/bundle.ts";

const SDK = path.resolve(import.meta.dirname, "../../../packages/plugins/sdk/src/index.ts");

/** The code of a plugin in this folder, as `askthread plugin add` would send it. */
export const bundled = (file) => bundlePlugin(path.resolve(import.meta.dirname, file), SDK);

export function untilPluginsAreIdle(owner) {
  async function check() {
    const busy = (await owner.get("/companies/current/plugins")).filter((each) => each.waitingEvents > 0);
    if (busy.length > 0) throw new Error(`Events still wait for ${JSON.stringify(busy)}`);
  }
  return vi.waitFor(check, { interval: 25, timeout: 50_000 });
}

/** Some of the harness's methods, on a real server. */
export function serverHost({ owner }) {
  async function settled(change) {
    const outcome = await change;
    await untilPluginsAreIdle(owner);
    return outcome;
  }
  const onCard = (card, action, body) =>
    settled(owner.post(`/issues/${card.issueId}/interactions/${card.id}/${action}`, body));

  return {
    createIssue: (fields) => settled(owner.post("/companies/current/issues", fields)),
    comment: (issue, body, options?) =>
      settled(owner.post(`/issues/${issue}/comments`, { body, ...options })),
    answer: (card, { action, ...body }) => onCard(card, action, body),
    cards: (issue) => owner.get(`/issues/${issue}/interactions`),
    comments: (issue) => owner.get(`/issues/${issue}/comments?order=asc`),
  };
}

/** Pulls the strings of puppet.js, on the harness or on `serverHost`. */
export async function puppetOn(host) {
  const control = await host.createIssue({ title: "Orders for the puppet" });

  /** Has the plugin make one call of its context. */
  async function call(name, ...args) {
    await host.comment(control.id, JSON.stringify({ call: name, args }));
    const { value, refusal } = JSON.parse((await host.comments(control.id)).at(-1).body);
    if (refusal) throw Object.assign(new Error(refusal.message), refusal);
    return value;
  }

  /** The events that the plugin has heard on an issue, oldest first. */
  const heard = async (issueId) => (await call("store.get", issueId)) ?? [];

  return { call, heard };
}
