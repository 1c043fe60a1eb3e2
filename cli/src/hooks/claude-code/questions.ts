// AskUserQuestion as a card, and its answers as that tool takes them.
import { askUserQuestions } from "@askthread/shared";
import { fenced } from "../approval.ts";
import type { Prompt, Request } from "../prompt.ts";

type Option = { label: string; description?: string; preview?: string };
/** Claude Code has checked this before it runs the hook, and that no two questions read the same. */
type Question = { question: string; header?: string; multiSelect?: boolean; options?: Option[] };

// Ids are places in the lists, since a label may be any text.
const onCard = ({ question, header, multiSelect, options = [] }: Question, at: number) => ({
  id: `${at}`,
  prompt: question,
  helpText: header || null,
  selectionMode: multiSelect ? "multi" : "single",
  required: true,
  options: options.map(({ label, description, preview }, optionAt) => ({
    id: `${optionAt}`,
    label,
    description: [description, preview && fenced(preview)].filter(Boolean).join("\n\n") || null,
  })),
});

/** The tool takes one text for a question, so commas part the choices. */
const listed = (choices: string[]) =>
  choices.map((each) => (choices.length > 1 && each.includes(",") ? JSON.stringify(each) : each)).join(", ");

export function questionsPrompt({ input }: Request): Prompt | undefined {
  if (!Array.isArray(input.questions)) return undefined;
  const questions: Question[] = input.questions;
  return {
    card: { kind: askUserQuestions.name, payload: { version: 1, questions: questions.map(onCard) } },
    decide(card, words) {
      const { answers: replies, summaryMarkdown } = askUserQuestions.result.parse(card.result);
      const answers = questions.map(({ question, options = [] }, at) => {
        const { optionIds, otherText } = replies.find(({ questionId }) => questionId === `${at}`) ?? {};
        const picked = options.filter((_option, optionAt) => optionIds?.includes(`${optionAt}`));
        return [question, listed([...picked.map(({ label }) => label), otherText || []].flat())] as const;
      });
      const notes = [summaryMarkdown || [], words].flat().join("\n\n");
      // Notes belong to a question. After the last, they read as being about all.
      const annotations = notes ? answers.slice(-1).map(([question]) => [question, { notes }]) : [];
      // Both replace whatever the model itself put there.
      const given = { answers: Object.fromEntries(answers), annotations: Object.fromEntries(annotations) };
      return { behavior: "allow", updatedInput: { ...input, ...given } };
    },
  };
}
