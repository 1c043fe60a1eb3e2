import type { FormOption } from "@askthread/shared";

// NFKC makes full-width and half-width letters match.
const folded = (text: string) => text.normalize("NFKC").toLowerCase();

/** The options that a search shows. */
export function matching<Option extends FormOption>(options: Option[], search = ""): Option[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return options;
  return options.filter((option) => {
    const haystack = folded(`${option.label} ${option.description ?? ""}`);
    return words.every((word) => haystack.includes(word));
  });
}
