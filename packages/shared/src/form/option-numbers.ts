export type Numbered<Option> = Option & { number: number };

const BARE_NUMBER = /^\d{1,3}$/;
const LEADING_NUMBER = /^\d{1,3}(?![\d]|[.,:/-]\d)/;

const numberIn = (label: string, pattern: RegExp) => pattern.exec(label.normalize("NFKC"))?.[0];

/**
 * Each option with the number that it is shown with, and that picks it. Options count from 1, but one whose
 * label is a number has that, so that 8 on a scale from 0 is 8. Where most start with one, as in "30 days", so do those.
 */
export function numbered<Option extends { label: string }>(options: Option[]): Numbered<Option>[] {
  const mostLead = options.filter(({ label }) => numberIn(label, LEADING_NUMBER)).length > options.length / 2;
  const own = options.map(({ label }) => numberIn(label, mostLead ? LEADING_NUMBER : BARE_NUMBER));
  const claimed = own.flatMap((number) => (number ? Number(number) : []));
  const taken = new Set(claimed);
  if (taken.size < claimed.length) return options.map((option, at) => ({ ...option, number: at + 1 }));

  let last = 0;
  return options.map((option, at) => {
    if (own[at]) last = Number(own[at]);
    else while (taken.has(++last));
    taken.add(last);
    return { ...option, number: last };
  });
}
