import { randomUUID } from "node:crypto";
import path from "node:path";
import { execa } from "execa";
import { git } from "../../../scripts/eval-changes/scenarios.ts";
import { jsonReply, pushTodoApp, startFront } from "./forge.ts";

const TOKEN = "github-token-of-the-test";

/** A stand-in for GitHub: Git's own HTTP backend, and the two pull request routes as GitHub documents them. */
export async function startGitHub(scratch: () => string) {
  const root = scratch();
  const pulls = [];

  async function serveGit(request, url: URL, body: Buffer) {
    if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`) return { status: 401 };
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      REMOTE_USER: "runner",
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const options = {
      env,
      extendEnv: false,
      input: body,
      encoding: "buffer",
      stripFinalNewline: false,
    } as const;
    const reply = Buffer.from((await execa("git", ["http-backend"], options)).stdout);
    const end = reply.indexOf("\r\n\r\n");
    const lines = reply.subarray(0, end).toString().split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    return { status: Number.parseInt(Status, 10), headers, body: reply.subarray(end + 4) };
  }

  async function open(repo: string, { head, base, ...rest }) {
    const refuse = (message) => jsonReply(422, { message: "Validation Failed", errors: [{ message }] });
    const sha = await git(path.join(root, `${repo}.git`), "branch", "--list", "--format=%(objectname)", head);
    if (!sha) return refuse("head is invalid");
    if (rest.title.length > 256 || rest.body.length > 65_536) return refuse("too long");
    if (pulls.some((pull) => pull.repo === repo && pull.head.ref === head && pull.head.sha === sha))
      return refuse("A pull request already exists");
    const html_url = `${front.url}/${repo}/pull/${pulls.length + 1}`;
    pulls.push({
      ...rest,
      repo,
      html_url,
      head: { ref: head, sha, label: `acme:${head}` },
      base: { ref: base },
    });
    return jsonReply(201, pulls.at(-1));
  }

  const front = await startFront(async (request, body) => {
    const url = new URL(request.url, front.url);
    const repo = /^\/api\/v3\/repos\/(.+)\/pulls$/.exec(url.pathname)?.[1];
    if (!repo) return serveGit(request, url, body);
    if (request.headers.authorization !== `token ${TOKEN}`)
      return jsonReply(401, { message: "Bad credentials" });
    if (request.method === "POST") return open(repo, JSON.parse(body.toString()));
    return jsonReply(
      200,
      pulls
        .filter((pull) => pull.repo === repo && pull.head.label === url.searchParams.get("head"))
        .reverse(),
    );
  });

  async function addRepository() {
    const repo = `acme/todo-${randomUUID()}`;
    await git(root, "init", "--bare", "--initial-branch=main", `${repo}.git`);
    return {
      ...(await pushTodoApp(scratch(), path.join(root, `${repo}.git`))),
      project: { forge: "github", repository: `${front.url}/${repo}` },
      pulls: async () => pulls.filter((pull) => pull.repo === repo),
      async openPull(head: string) {
        await open(repo, { head, base: "main", title: "", body: "" });
        return pulls.at(-1).html_url;
      },
    };
  }

  const env = { ASKTHREAD_GITHUB_URL: front.url, ASKTHREAD_GITHUB_TOKEN: TOKEN };
  return { front, token: TOKEN, env, addRepository, stop: async () => void front.close() };
}
