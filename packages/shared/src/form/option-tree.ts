// Options may form a tree, in which a chosen option needs its parent. Parents come before their children.
import type { FormOption } from "./values.ts";

export function depthsOf(options: FormOption[]): Map<string, number> {
  const depths = new Map<string, number>();
  for (const { id, parentId } of options) depths.set(id, parentId ? (depths.get(parentId) ?? 0) + 1 : 0);
  return depths;
}

const inOrder = (options: FormOption[], ids: Set<string>) =>
  options.filter(({ id }) => ids.has(id)).map(({ id }) => id);

/** Adds options to a selection, with their ancestors. */
export function select(options: FormOption[], selected: string[], added: string[]): string[] {
  const ids = new Set([...selected, ...added]);
  for (const { id, parentId } of options.toReversed()) if (parentId && ids.has(id)) ids.add(parentId);
  return inOrder(options, ids);
}

/** Takes options out of a selection, with their descendants. */
export function deselect(options: FormOption[], selected: string[], removed: string[]): string[] {
  const ids = new Set(selected);
  for (const id of removed) ids.delete(id);
  for (const { id, parentId } of options) if (parentId && !ids.has(parentId)) ids.delete(id);
  return inOrder(options, ids);
}
