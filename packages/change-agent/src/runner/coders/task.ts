import { maskSecrets } from "@askthread/secrets";
import type { Decision, JobAssignment } from "@askthread/shared";
import { describeRun } from "../sandbox/sandbox.ts";
import { ALWAYS_PROTECTED, type Rules, type Verdict } from "../verdict/verdict.ts";

const section = (title: string, body: string | null | undefined) => (body ? [`## ${title}\n${body}`] : []);
const bullets = (lines: string[]) => lines.map((line) => `- ${line}`).join("\n");

export const decisionLines = (decisions: Pick<Decision, "prompt" | "answer">[]) =>
  decisions.map(({ prompt, answer }) => `${prompt} → ${answer ?? "(left to the implementer)"}`);

export function describeRequirements(assignment: JobAssignment): string {
  const { job, project, answers } = maskSecrets(assignment);
  const { requirements } = job;
  return [
    "Make this change. A person has confirmed these requirements.",
    ...section("The project", project && [project.name, project.description].filter(Boolean).join(": ")),
    ...section("Summary", requirements.summary),
    ...section("Today", requirements.currentState),
    ...section("When it is done", requirements.expectedState),
    ...section("Acceptance criteria", bullets(requirements.acceptanceCriteria)),
    ...section("Test plan: add a test for each of these", bullets(requirements.testPlan)),
    ...section("What the requester decided", bullets(decisionLines([...requirements.decisions, ...answers]))),
  ].join("\n\n");
}

export const describeRules = ({ testCommand, protectedPaths }: Rules): string =>
  `## Rules\n${bullets([
    `The change is published only if \`${testCommand}\` passes. It runs without network, so add no dependency.`,
    "The change must add tests. Change or remove an existing test only where the change contradicts it.",
    "Don't change the test command, its scripts or the test runner's settings.",
    `Don't touch these paths: ${[...ALWAYS_PROTECTED, ...protectedPaths].join(", ")}.`,
    "If something that a user would notice is left open, is contradictory, or would destroy data, ask. Don't guess.",
    "The requester is not a programmer. Write to them in plain words, in the language of their request.",
  ])}`;

export const describeRefusal = ({ faults, tests }: Pick<Verdict, "faults" | "tests">): string =>
  [
    `The change was refused. Repair it.\n${bullets(faults.map((fault) => fault.detail))}`,
    ...(tests ? [describeRun("The test command", tests)] : []),
  ].join("\n\n");
