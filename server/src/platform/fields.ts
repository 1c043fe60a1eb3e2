/** These fields of a row, or these columns of a table. */
export const pick = <Source, Key extends keyof Source>(
  source: Source,
  keys: Key[],
): NoInfer<Pick<Source, Key>> =>
  Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, Key>;

/** The fields or columns that a wire schema names. Whatever else a row holds stays on the server. */
export const fieldsOf = <Key extends string, Source extends Record<Key, unknown>>(
  schema: { shape: Record<Key, unknown> },
  source: Source,
): NoInfer<Pick<Source, Key>> => pick(source, Object.keys(schema.shape) as Key[]);
