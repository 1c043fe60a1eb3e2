// What the harness asks of the server's code, which runs in a worker thread so that a test can wait for it synchronously.
import type { AddComment, MemberRole } from "@askthread/shared";
import type { PluginEvent } from "../events.ts";
import type { Backend } from "../host/calls.ts";

export type Caller = { type: "user" | "agent"; id: string };

/** A plugin's own calls, which a person makes here too, and those that only a test makes. */
export type TestCalls = Omit<Backend, `store.${string}`> & {
  "company.create"(params: { pluginName: string }): unknown;
  "people.add"(params: { id: string; name: string; role: MemberRole }): unknown;
  "agents.add"(params: { id: string }): unknown;
  "issues.list"(params: object): unknown;
  "comments.post"(params: { issue: string; comment: AddComment }): unknown;
  "cards.cancel"(params: { issue: string; cardId: string; reason?: string }): unknown;
  "cards.expire"(params: object): unknown;
  /** Gives the first `HeardEvent` past a position, if there is one. */
  "events.next"(params: { after: number }): unknown;
  "events.acknowledge"(params: { event: PluginEvent }): unknown;
};

export type HeardEvent = { position: number; event: PluginEvent };

/** Each harness has a company and a clock of its own, so every request brings both. */
export type TestRequest = {
  companyId: string;
  now: number;
  caller: Caller;
  method: keyof TestCalls;
  params: object;
};
