import { setTimeout as sleep } from "node:timers/promises";
import { runJobs } from "../../packages/change-agent/src/runner/index.ts";
import type { Client } from "../../packages/client/src/index.ts";
import {
  askUserQuestions,
  type ChangeJobDetail,
  type ChangeRequest,
  requirementsSchema,
} from "../../packages/shared/src/index.ts";
import { type Approach, TEST_COMMAND } from "./approach.ts";
import type { Requester } from "./requester.ts";

export type Server = { owner: Client; runner: Client; clarifierTokens(): number };

const CLARIFYING_ROUNDS = 8;
const CLARIFIER_PATIENCE_MS = 10 * 60_000;

/** Every step: the clarifier's questions, the confirmation, then the runner. */
export function throughAskthread({ owner, runner: client, clarifierTokens }: Server): Approach {
  /** The request, once the clarifier has dealt with everything sent to it. */
  async function settled(id: string): Promise<ChangeRequest> {
    for (const started = Date.now(); Date.now() - started < CLARIFIER_PATIENCE_MS; await sleep(250)) {
      const request = await owner.call("GET /change-requests/:id", { id });
      const deliveries = request.conversation.flatMap((entry) =>
        entry.type === "interaction" ? entry.interaction.deliveries : [],
      );
      const isDone = request.clarifier?.state === "idle" || request.clarifier?.state === "failed";
      if (isDone && deliveries.every(({ state }) => state !== "waiting")) return request;
    }
    throw new Error("The clarifier did not answer. Check the model's settings.");
  }

  /** Fills in a card as the board would, in the person's own words. False if they give up. */
  async function answerCard(cardId: string, requester: Requester): Promise<boolean> {
    const card = await owner.interactions.get(cardId);
    const { questions } = askUserQuestions.payload.parse(card.payload);
    const texts = await requester.answer(questions);
    const answers = questions.map(({ id }, index) => ({ questionId: id, otherText: texts?.[index] }));
    if (texts) await owner.interactions.answer(card, "respond", { answers });
    return texts !== null;
  }

  return async ({ scenario, repository, requester, settings }) => {
    const tokensBefore = clarifierTokens();
    const endedAs = (outcome: string, job?: ChangeJobDetail) => ({
      outcome,
      branch: job?.publication?.branch,
      repairs: Math.max((job?.attempts.length ?? 0) - 1, 0),
      tokens: clarifierTokens() - tokensBefore + (job?.tokens ?? 0),
    });

    const app = {
      name: `Todo ${scenario.id}`,
      description: "A team's shared to-do list.",
      repository,
      testCommand: TEST_COMMAND,
    };
    const project = await owner.call("POST /companies/:companyId/projects", { body: app });
    const { id } = await owner.call("POST /companies/:companyId/change-requests", {
      body: { text: scenario.request, projectId: project.id },
    });

    let request = await settled(id);
    for (let round = 0; request.openQuestions.length > 0; round++) {
      const cardId = request.openQuestions[0]?.interactionId;
      if (!cardId || round === CLARIFYING_ROUNDS || !(await answerCard(cardId, requester)))
        return endedAs("unanswered");
      request = await settled(id);
    }
    if (request.status !== "awaiting_confirmation") return endedAs("no_requirements");
    if (!(await requester.confirms(requirementsSchema.parse(request)))) return endedAs("not_confirmed");

    const acceptanceCriteria = [...request.acceptanceCriteria, scenario.names ?? ""];
    const { version } = await owner.call("PATCH /change-requests/:id", {
      id,
      body: { version: request.version, acceptanceCriteria },
    });
    await owner.call("POST /change-requests/:id/confirm", { id, body: { version } });
    const { id: jobId } = await owner.call("POST /change-requests/:id/jobs", { id });

    const runner = { settings, log: () => {}, shutdown: new AbortController().signal };
    for (;;) {
      await runJobs(async () => client, runner, { projectIds: [project.id], once: true });
      const job = await owner.call("GET /change-jobs/:jobId", { jobId });
      if (job.status === "published") return endedAs("built", job);
      if (job.failure) return endedAs(job.failure.code, job);
      const card = job.questions.find(({ status }) => status === "pending");
      if (card && !(await answerCard(card.id, requester))) return endedAs("unanswered", job);
      await sleep(250);
    }
  };
}
