// A dialog's last step: all that will be sent, and the button that sends it.
import { maskSecrets } from "@askthread/secrets";
import { answerLines, type Form, type FormAction } from "@askthread/shared";
import type { CardView, Draft } from "../adapter.ts";
import { answerText } from "../field-text.ts";
import { pagesOf } from "../fit.ts";
import { paragraph } from "../paragraph.ts";
import { digestOf } from "../signing.ts";
import { WORDS } from "../words.ts";
import { type Screen, stepButton } from "./screen.ts";
import { stepsOf } from "./steps.ts";

const PAGE_LENGTH = 3600;

/** The send button names what it was drawn under, so that it sends nothing else. */
export const digestOfAnswer = (form: Form, { action, values }: Draft): string =>
  digestOf([action, answerLines(form, action, values)]);

/** The draft's steps past its fields are the pages of the review. Only the last page can send. */
export function reviewOf(view: CardView, form: Form, action: FormAction, draft: Draft): Screen {
  const words = WORDS[view.locale];
  const lines = maskSecrets(answerLines(form, action.action, draft.values, view.locale));
  const answer = lines.length > 0 ? answerText(lines, form) : paragraph("text", words.nothingEntered);
  const pages = pagesOf(answer, PAGE_LENGTH);
  const page = Math.min(draft.step - stepsOf(form, action.action).length, pages.length - 1);
  const button = stepButton(view, draft);
  const onward =
    page === pages.length - 1
      ? button(action.label, `send:${digestOfAnswer(form, draft)}`)
      : button(words.next, "next");
  return {
    paragraphs: [...paragraph("title", words.review(page + 1, pages.length)), ...(pages[page] ?? [])],
    rows: [[button(words.cancel, "cancel"), button(words.back, "back")], [onward]],
  };
}
