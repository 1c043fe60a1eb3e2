import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { CLI } from "../../support/askthread.ts";

const REQUIREMENTS = {
  summary: "Add priorities to todos",
  expectedState: "Each todo has a priority, shown in the list.",
  acceptanceCriteria: ["Old todos are medium"],
  testPlan: ["Filter by priority"],
};

/** Starts the built `askthread runner` with a throwaway home and no key. It is killed when the test ends. */
export function startRunner(server, home: string, env: object, ...flags: string[]) {
  const runner = execa(
    process.execPath,
    [CLI, "runner", "--data-dir", server.dataDir, "--work-dir", home, ...flags],
    {
      env: {
        PATH: process.env.PATH,
        HOME: home,
        ...env,
      },
      extendEnv: false,
      reject: false,
      all: true,
    },
  );
  onTestFinished(async () => {
    runner.kill("SIGKILL");
    await runner;
  });
  return runner;
}

/** Registers a project, then writes, confirms and starts a request on it. Its clarifier is an agent that does nothing. */
export async function queueJob({ owner, agent }, settings: object) {
  const fields = { name: `Todo ${crypto.randomUUID()}`, testCommand: "node --test", ...settings };
  const clarifierAgentId = (await agent.get("/agents/me")).id;
  const project = await owner.post("/companies/current/projects", { ...fields, clarifierAgentId });
  const request = await owner.post("/companies/current/change-requests", {
    text: "Priorities, please",
    projectId: project.id,
  });
  const requestPath = `/change-requests/${request.id}`;
  const { version } = await owner.patch(requestPath, { version: request.version, ...REQUIREMENTS });
  await owner.post(`${requestPath}/confirm`, { version });
  await owner.post(`${requestPath}/jobs`, {});
  const path = `/change-jobs/${(await owner.get(requestPath)).jobs[0].id}`;
  const read = () => owner.get(path);

  return {
    path,
    requestPath,
    read,
    /** Keeps a runner from the jobs of other tests. */
    flags: ["--project", project.id],
    edit: () => owner.patch(requestPath, { version, summary: "Add tags instead" }),
    async reaches(status: string) {
      const isOver = (job) => job.status === status || job.failure;
      await expect.poll(async () => isOver(await read()), { timeout: 150_000, interval: 200 }).toBeTruthy();
      const job = await read();
      expect(job.status, job.failure?.detail).toBe(status);
      return job;
    },
  };
}
