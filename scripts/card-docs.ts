// The part of docs/cards.md that comes from the registry.
import { type AnyKind, kinds, payloadFields } from "../packages/shared/src/index.ts";
import { answeredCard, pendingCard } from "../packages/shared/src/testing/index.ts";
import { code, fieldTables, json, row, table } from "./markdown.ts";

export function kindSection(kind: AnyKind): string {
  const { useWhen, notWhen, rules, example, exampleAnswer } = kind.guide;
  const { action, ...body } = exampleAnswer;
  const answering = kind.reservedActions?.includes(action)
    ? `A person takes ${code(action)} on the board. The result is:`
    : `After ${code(action)} with ${code(JSON.stringify(body))}, the result is:`;
  return [
    `### ${kind.name}`,
    `**Use when:** ${useWhen} **Not when:** ${notWhen}`,
    json(example),
    answering,
    json(answeredCard(pendingCard(kind), exampleAnswer).result),
    rules.map((rule) => `- ${rule}`).join("\n"),
    fieldTables("Payload field", kind.payload, payloadFields),
  ].join("\n\n");
}

const overview = () =>
  table(
    ["Kind", "On the board", "Actions", "A comment supersedes it"],
    kinds.map(({ name, words, answers, defaults, governed }) =>
      row(
        `[${code(name)}](#${name})`,
        governed ? `${words.en.name} (governed)` : words.en.name,
        Object.keys(answers).map(code).join(", "),
        defaults.supersedeOnUserComment ? "by default" : "only if asked",
      ),
    ),
  );

export const kindManual = (): string => ["## The kinds", overview(), ...kinds.map(kindSection)].join("\n\n");
