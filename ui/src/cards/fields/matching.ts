import { type FormOption, holdsWords, wordsOf } from "@askthread/shared";

/** The options that a search shows. */
export function matching<Option extends FormOption>(options: Option[], search = ""): Option[] {
  const words = wordsOf(search);
  if (words.length === 0) return options;
  return options.filter(({ label, description, markdown, href }) =>
    holdsWords(words, label, description, markdown, href),
  );
}
