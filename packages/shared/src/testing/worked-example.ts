// What the tests that run on every kind send and expect, as the kind's author wrote it out.
import type { AnyKind } from "../kinds/types.ts";

type WorkedExample = AnyKind["guide"]["expected"] & { action: string; body: Record<string, unknown> };

export function workedExampleOf({ guide: { expected, exampleAnswer } }: AnyKind): WorkedExample {
  const { action, ...body } = expected.answer ?? exampleAnswer;
  return { ...expected, action, body };
}

const WHO_AND_WHEN = /^resolved|^(parent)?(issueId|identifier)$/i;

/** A result as `guide.expected` gives it. */
export const withoutWhoAndWhen = (result: unknown): unknown =>
  JSON.parse(JSON.stringify(result, (key, value) => (WHO_AND_WHEN.test(key) ? undefined : value)));
