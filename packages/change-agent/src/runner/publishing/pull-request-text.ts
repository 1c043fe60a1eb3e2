import { maskSecrets } from "@askthread/secrets";
import { type AttemptReport, type JobAssignment, markHidden, translations } from "@askthread/shared";
import { decisionLines } from "../coders/task.ts";
import { excerpt } from "../excerpt.ts";

const WORDS = translations({
  en: {
    confirmed: (name: string, at: string, version: number) =>
      `Confirmed by ${name} at ${at} (version ${version}).`,
    review: "A model wrote this change. Review it before you merge it.",
    touchedTests: "Existing tests that this changes",
    change: { added: "added", changed: "changed", removed: "removed" },
    provesNothing: "The tests also pass without the rest of the change, so they may not check it.",
    tests: "Test results",
    passed: "The project's test command passed on this commit, in a sandbox without network.",
    summary: "Summary",
    expectedState: "When it is done",
    acceptanceCriteria: "Acceptance criteria",
    testPlan: "Test plan",
    decisions: "Decisions",
  },
  ja: {
    confirmed: (name: string, at: string, version: number) =>
      `${name} が ${at} に確定しました（第${version}版）。`,
    review: "この変更はモデルが書きました。マージの前にレビューしてください。",
    touchedTests: "変更された既存のテスト",
    change: { added: "追加", changed: "変更", removed: "削除" },
    provesNothing: "テストは変更の残りの部分がなくても通ります。変更を確かめていない可能性があります。",
    tests: "テスト結果",
    passed: "ネットワークのないサンドボックスで、このコミットに対するテストコマンドが成功しました。",
    summary: "概要",
    expectedState: "完了したときの状態",
    acceptanceCriteria: "受け入れ条件",
    testPlan: "テスト計画",
    decisions: "決定事項",
  },
});

/** Seven sections of this size stay under GitHub's 65,536 characters. */
const SECTION_CHARACTERS = 8000;
const TITLE_CHARACTERS = 100;

/** A forge acts on "@name", "#12", "GH-12" and an issue's address. An invisible joiner keeps them words. */
const withoutReferences = (text: string) => text.replace(/[@#]|!(?=\d)|GH-|:\//gi, "$&\u2060");

const asText = (text: string) =>
  withoutReferences(markHidden(text))
    .replace(/[\\`*_[\]<>&|~#$]|^[-+=]/gm, "\\$&")
    .replace(/^[ \t]+/gm, "");

const bullets = (lines: string[]) =>
  lines.map((line) => `- ${asText(markHidden(line).replace(/\s+/g, " "))}`).join("\n");

/** Indented, since output can close any fence. */
const asCode = (text: string) => markHidden(text).trimEnd().replace(/^/gm, "    ");

const section = (title: string, body: string) =>
  body ? [`## ${title}\n\n${excerpt(body, SECTION_CHARACTERS)}`] : [];

export function titleOf({ identifier, job }: JobAssignment): string {
  const characters = [...markHidden(maskSecrets(job.requirements.summary)).replace(/\s+/g, " ")];
  const cut = characters.length > TITLE_CHARACTERS ? "…" : "";
  return `${identifier}: ${withoutReferences(characters.slice(0, TITLE_CHARACTERS).join(""))}${cut}`;
}

export function bodyOf(
  assignment: JobAssignment,
  attempt: Omit<AttemptReport, "patch">,
  testCommand: string,
): string {
  const { job, identifier, url, confirmedBy, answers } = maskSecrets(assignment);
  const { requirements } = job;
  const words = WORDS[assignment.locale];
  const touched = attempt.files.filter((file) => file.isTest && file.change !== "added");
  // Whoever can edit the project chooses the command, so a reviewer is shown which it was.
  const output = asCode(
    `$ ${excerpt(maskSecrets(testCommand), 500)}\n${excerpt(attempt.tests?.output ?? "", 1500)}`,
  );
  return [
    `[${identifier}](${url}): ${words.confirmed(asText(confirmedBy), requirements.confirmedAt, job.version)}`,
    words.review,
    ...(attempt.testsPassWithoutChange ? [`**${words.provesNothing}**`] : []),
    ...section(
      words.touchedTests,
      bullets(touched.map((file) => `${file.path} (${words.change[file.change]})`)),
    ),
    ...section(words.summary, asText(requirements.summary)),
    ...section(words.expectedState, asText(requirements.expectedState)),
    ...section(words.acceptanceCriteria, bullets(requirements.acceptanceCriteria)),
    ...section(words.testPlan, bullets(requirements.testPlan)),
    ...section(words.decisions, bullets(decisionLines([...requirements.decisions, ...answers]))),
    ...section(words.tests, `${words.passed}\n\n${output}`),
  ].join("\n\n");
}
