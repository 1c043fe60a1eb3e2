const BARE_NUMBER = /^\d{1,3}$/;
const LEADING_NUMBER = /^\d{1,3}(?![\d]|[.,:/-]\d)/;

const numberIn = (label: string, pattern: RegExp) => pattern.exec(label.normalize("NFKC"))?.[0];

/**
 * The number that each option is shown with, and that picks it. Options count from 1, but one whose label is a
 * number has that number, so that 8 on a scale from 0 is 8. Where most start with one, as in "30 days", so do those.
 */
export function optionNumbers(options: readonly { label: string }[]): number[] {
  const mostLead = options.filter(({ label }) => numberIn(label, LEADING_NUMBER)).length > options.length / 2;
  const own = options.map(({ label }) => numberIn(label, mostLead ? LEADING_NUMBER : BARE_NUMBER));
  const claimed = own.flatMap((number) => (number ? Number(number) : []));
  const taken = new Set(claimed);
  if (taken.size < claimed.length) return options.map((_, index) => index + 1);

  let last = 0;
  return own.map((number) => {
    if (number) last = Number(number);
    else while (taken.has(++last));
    taken.add(last);
    return last;
  });
}
