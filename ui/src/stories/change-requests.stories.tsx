import { askUserQuestions, type ChangeJobDetail, type ChangeRequest } from "@askthread/shared";
import { FIXTURE, fixtureId, pendingCard } from "@askthread/shared/testing";
import type { Meta, StoryObj } from "@storybook/react-vite";
import ProjectSettings from "../change-requests/project-settings.tsx";
import RequestPage from "../change-requests/request-page.tsx";
import RequestsPage from "../change-requests/requests-page.tsx";
import { draftKey, writeDraft } from "../drafts/store.ts";
import { formDraftName } from "../drafts/use-edits.ts";
import { JOB, PASSED_ATTEMPT, PROJECT, REQUEST } from "./request-fixtures.ts";
import { AtAddress } from "./story-board.tsx";

export default { title: "Change requests" } satisfies Meta;

const listing = (projects: object[], requests: ChangeRequest[]): StoryObj => ({
  render: () => <RequestsPage />,
  parameters: { replies: { "/projects": projects, "/change-requests": requests } },
});

export const FirstRequest = listing([], []);

const LISTED: Partial<ChangeRequest>[] = [
  { status: "needs_clarification", summary: "" },
  {},
  { status: "queued", jobStatus: "published" },
  { status: "queued", jobStatus: "failed" },
  { closed: true },
];

export const Requests = listing(
  [PROJECT],
  LISTED.map((changes, index) => ({ ...REQUEST, id: fixtureId(30 + index), ...changes })),
);

export const Projects: StoryObj = {
  render: () => <ProjectSettings />,
  parameters: { replies: { "/projects": [PROJECT] } },
};

const showing = (changes: Partial<ChangeRequest>, job?: ChangeJobDetail): StoryObj => ({
  render: () => (
    <AtAddress path={`/change-requests/${REQUEST.id}`} pattern="/change-requests/:id" page={RequestPage} />
  ),
  parameters: {
    replies: {
      "/projects": [PROJECT],
      "/change-requests/": { ...REQUEST, ...changes },
      "/change-jobs/": job,
    },
  },
});

const question = pendingCard(askUserQuestions);

export const Clarifying = showing({
  status: "needs_clarification",
  summary: "",
  acceptanceCriteria: [],
  conversation: [{ type: "interaction", position: 1, interaction: question }],
  openQuestions: askUserQuestions.payload
    .parse(question.payload)
    .questions.map((each) => ({ ...each, interactionId: question.id })),
  unmet: [
    { code: "open_questions", message: "" },
    { code: "missing_summary", message: "" },
  ],
});

export const ModelUnavailable = showing({
  clarifier: { state: "unavailable", model: "a model", detail: "503" },
});

export const ReadyToConfirm = showing({});

export const EditedByTwoPeople: StoryObj = {
  ...showing({}),
  beforeEach() {
    const key = draftKey(FIXTURE.person.id, formDraftName(`requirements:${REQUEST.id}`));
    writeDraft(key, {
      summary: { base: "Add priorities", value: "Add priorities, in colour" },
      acceptanceCriteria: { base: "A new todo is normal", value: "A new todo is low" },
    });
    return () => writeDraft(key, undefined);
  },
};

export const Closed = showing({ closed: true, unmet: [{ code: "request_closed", message: "" }] });

const confirmed: Partial<ChangeRequest> = {
  status: "confirmed",
  confirmedByHuman: true,
  confirmation: { userId: FIXTURE.person.id, confirmedAt: FIXTURE.answeredAt },
  unmet: [],
};

export const Confirmed = showing(confirmed);

function started(changes: Partial<ChangeJobDetail>): StoryObj {
  const job = { ...JOB, ...changes };
  return showing({ ...confirmed, status: "queued", jobStatus: job.status, jobs: [job] }, job);
}

const steps = (["cloning", "checking_base", "writing"] as const).map((step) => ({
  step,
  startedAt: FIXTURE.answeredAt,
}));

export const WaitingForARunner = started({});

export const JobAsking = started({ status: "waiting_for_answer", steps, questions: [question] });

export const JobFailed = started({
  status: "failed",
  steps,
  canRetry: true,
  failure: { code: "no_passing_change", detail: "1 of 12 tests failed." },
  attempts: [
    {
      ...PASSED_ATTEMPT,
      faults: [{ code: "tests_failed", detail: "" }],
      tests: { ending: "failed", output: "11 passed, 1 failed" },
    },
  ],
});

export const Published = started({
  status: "published",
  steps,
  attempts: [PASSED_ATTEMPT],
  publication: { branch: "askthread/ask-7", pullRequestUrl: "https://git.example.com/team/todo/pulls/12" },
});
