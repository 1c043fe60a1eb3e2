import type { BuildSettings } from "@askthread/shared";
import { Octokit } from "@octokit/rest";
import { JobError } from "../job-error.ts";
import type { Remote } from "../repository.ts";

type ForgeName = Exclude<BuildSettings["forge"], "none">;

/** The runner's own settings. A token goes only to the address beside it, whatever a project says. */
export type ForgeAccounts = Partial<Record<ForgeName, { url: string; token: string }>>;

type PullRequestDraft = { branch: string; base: string; title: string; body: string };

/** It offers `commit` to the branch `base`. */
type PullRequest = { url: string; commit: string; base: string };

export type PullRequests = {
  /** The branch's latest pull request, open or closed. None is older than `since`. */
  find(branch: string, since: string): Promise<PullRequest | undefined>;
  open(draft: PullRequestDraft): Promise<string>;
};

/** Where a project's code comes from and its changes go. */
export type Destination = { remote: Remote; pullRequests?: PullRequests };

type Repo = { owner: string; repo: string };

const REQUEST_TIMEOUT_MS = 60_000;
const CLOCK_SKEW_MS = 24 * 3600_000;

type Listed = { html_url: string; head: { sha: string }; base: { ref: string } };

const pullRequestOf = (pull: Listed | undefined): PullRequest | undefined =>
  pull && { url: pull.html_url, commit: pull.head.sha, base: pull.base.ref };

function connect(baseUrl: string, token: string): Octokit {
  const quiet = () => {};
  const timedFetch: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  return new Octokit({ baseUrl, auth: token, userAgent: "askthread", log, request: { fetch: timedFetch } });
}

function github(url: string, token: string, repo: Repo): PullRequests {
  const { pulls } = connect(url === "https://github.com" ? "https://api.github.com" : `${url}/api/v3`, token);
  return {
    async find(branch) {
      const { data } = await pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: "all" });
      return pullRequestOf(data.find((pull) => pull.head.ref === branch));
    },
    async open({ branch, ...draft }) {
      return (await pulls.create({ ...repo, ...draft, head: branch, draft: true })).data.html_url;
    },
  };
}

function gitea(url: string, token: string, repo: Repo): PullRequests {
  const { pulls } = connect(`${url}/api/v1`, token);
  return {
    // Gitea can't filter by branch, but lists the newest first. `label` outlives a deleted branch.
    async find(branch, since) {
      for (let page = 1; ; page++) {
        const { data } = await pulls.list({ ...repo, state: "all", page, limit: 50 });
        const found = data.find(({ head, base }) => head.label === branch && head.repo?.id === base.repo.id);
        const oldest = data.at(-1);
        if (found || !oldest || Date.parse(oldest.created_at) < Date.parse(since) - CLOCK_SKEW_MS)
          return pullRequestOf(found);
      }
    },
    // Gitea ignores `draft`, and goes by the title.
    async open({ branch, title, ...draft }) {
      return (await pulls.create({ ...repo, ...draft, head: branch, title: `WIP: ${title}` })).data.html_url;
    },
  };
}

/** The owner and name in a repository's web or SSH address, if it is on this forge. */
function repoOn(forgeUrl: string, address: string): Repo | undefined {
  const forge = new URL(`${forgeUrl}/`);
  const url = URL.parse(address.replace(/^([\w.-]+@[\w.-]+):/, "ssh://$1/"));
  const overSsh = url?.protocol === "ssh:" && url.hostname.toLowerCase() === forge.hostname;
  if (!url || !(overSsh || url.href.startsWith(forge.href))) return undefined;
  const path = url.pathname.slice(overSsh ? 1 : forge.pathname.length);
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(path) ?? [];
  return owner && repo ? { owner, repo } : undefined;
}

export function destinationOf(
  { forge, repository }: { forge: BuildSettings["forge"]; repository: string },
  accounts: ForgeAccounts,
  env: Remote["env"],
): Destination {
  if (forge === "none") return { remote: { url: repository, env } };

  const setting = `ASKTHREAD_${forge.toUpperCase()}`;
  const account = accounts[forge];
  if (!account)
    throw new JobError(
      "not_configured",
      `The runner has no ${setting}_TOKEN. Set it, and restart the runner.`,
    );
  const repo = repoOn(account.url, repository);
  if (!repo) {
    const fix = `Correct the project's repository, or the runner's ${setting}_URL.`;
    throw new JobError("not_configured", `${repository} is not a repository on ${account.url}. ${fix}`);
  }

  const config = {
    "http.extraHeader": `Authorization: Basic ${btoa(`x-access-token:${account.token}`)}`,
    // Git would send that header on to wherever it is redirected.
    "http.followRedirects": "false",
    "credential.helper": "",
  };
  return {
    remote: { url: `${account.url}/${repo.owner}/${repo.repo}.git`, env, config },
    pullRequests: { github, gitea }[forge](account.url, account.token, repo),
  };
}
