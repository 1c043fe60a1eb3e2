/** Keeps a text in the browser, and returns whether there was room. Drafts can fill it. */
export function tryToStore(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
