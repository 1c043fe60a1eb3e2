import { askMethods } from "./ask.ts";
import { askAndWaitWith } from "./ask-and-wait.ts";
import { type ClientOptions, createHttp } from "./http.ts";
import { agents } from "./resources/agents.ts";
import { changeRequests } from "./resources/change-requests.ts";
import { channels } from "./resources/channels.ts";
import { comments } from "./resources/comments.ts";
import { companies } from "./resources/companies.ts";
import { connections, services } from "./resources/connections.ts";
import { documents } from "./resources/documents.ts";
import { histories } from "./resources/histories.ts";
import { interactions } from "./resources/interactions.ts";
import { issues } from "./resources/issues.ts";
import { me } from "./resources/me.ts";
import { members } from "./resources/members.ts";
import { projects } from "./resources/projects.ts";
import { targets } from "./resources/targets.ts";
import { wakes } from "./resources/wakes.ts";

export type { AskMethods, AskOptions, Settled } from "./ask.ts";
export type { AskAndWait, AskAndWaitOptions } from "./ask-and-wait.ts";
export { checkEnvironmentUrl, fromEnvironment } from "./environment.ts";
export { AskthreadError, type ClientErrorCode } from "./error.ts";
export { type ClientOptions, type Fetch, type RequestOptions, route } from "./http.ts";
export type { CardRef, CreateOptions, NewCard } from "./resources/interactions.ts";
export { throughOutages } from "./retry.ts";
export type { WaitOptions } from "./waiting.ts";

export function createClient(options: ClientOptions = {}) {
  const http = createHttp(options);
  const cards = interactions(http, options.askerLabel);
  const askAndWait = askAndWaitWith(http, cards);
  return {
    ...http,
    askerLabel: options.askerLabel,
    ask: askMethods(askAndWait),
    askAndWait,
    interactions: cards,
    wakes: wakes(http),
    issues: issues(http),
    comments: comments(http),
    documents: documents(http),
    targets: targets(http),
    histories: histories(http),
    agents: agents(http),
    companies: companies(http),
    members: members(http),
    me: me(http),
    projects: projects(http),
    services: services(http),
    connections: connections(http),
    changeRequests: changeRequests(http),
    channels: channels(http),
  };
}

export type Client = ReturnType<typeof createClient>;
