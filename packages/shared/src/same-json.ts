export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const own = (record: Record<string, unknown>, key: string) =>
  Object.hasOwn(record, key) ? record[key] : undefined;

function same(left: unknown, right: unknown, sameLeaf: (left: unknown, right: unknown) => boolean): boolean {
  if (!isRecord(left) || !isRecord(right)) return sameLeaf(left, right);
  if (Array.isArray(left) !== Array.isArray(right)) return false;
  if (Array.isArray(left) && left.length !== right.length) return false;
  const keys = new Set([...Object.keys(left), ...Object.keys(right)]);
  return [...keys].every((key) => same(own(left, key), own(right, key), sameLeaf));
}

/** Whether two values are the same JSON, whatever the order of their fields. */
export const sameJson = (left: unknown, right: unknown): boolean => same(left, right, (a, b) => a === b);

/** The same for asks, in which a null field means what a missing one does. */
export const sameAsk = (left: unknown, right: unknown): boolean =>
  same(left, right, (a, b) => (a ?? null) === (b ?? null));
