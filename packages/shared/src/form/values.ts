export type FormOption = {
  id: string;
  label: string;
  description?: string | null;
  markdown?: string | null;
  href?: string | null;
  /** In a tree, the option that must be chosen along with this one. A parent comes before its children. */
  parentId?: string | null;
};

export type ItemChoice = { id: string; choice: string; reason?: string };

/** What a control holds: text as it was typed, an option's id, a list of them, or a choice for each item. */
export type Entry = string | string[] | ItemChoice[] | undefined;

/** What has been entered, by field name. */
export type FormValues = Record<string, Entry>;

/** What the entries mean, by field name: a number's is a number, and a date's is in ISO 8601. */
export type FieldValues = Record<string, Entry | number | boolean>;

/** One line of an answer in words. */
export type ResultLine = {
  label: string;
  text?: string | null;
  /** The identifier of an issue that the line stands for, which a surface may link to. */
  issue?: string;
};

export const textValue = (value: FieldValues[string]): string | undefined =>
  typeof value === "string" ? value : undefined;

export const idValues = (value: FieldValues[string]): string[] =>
  [value ?? []].flat().filter((each) => typeof each === "string");

export const itemValues = (value: FieldValues[string]): ItemChoice[] =>
  [value ?? []].flat().filter((each) => typeof each === "object");
