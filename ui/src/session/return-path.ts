import { tryToStore } from "../components/storage.ts";

// In localStorage, because the sign-in link usually opens in another tab.
const KEY = "askthread:return-to";

export function rememberPath() {
  tryToStore(KEY, location.pathname + location.search + location.hash);
}

export const forgetPath = () => localStorage.removeItem(KEY);

/** Loads the page that the person wanted before signing in, leaving the spent link out of the history. */
export function enterBoard() {
  const path = localStorage.getItem(KEY) ?? "/";
  forgetPath();
  location.replace(location.origin + path);
}
