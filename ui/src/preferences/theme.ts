import { tryToStore } from "../components/storage.ts";

export const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const KEY = "askthread:theme";

export const storedTheme = (): Theme => THEMES.find((each) => each === localStorage.getItem(KEY)) ?? "system";

export function applyStoredTheme() {
  document.documentElement.dataset.theme = storedTheme();
}

export function chooseTheme(theme: Theme) {
  tryToStore(KEY, theme);
  applyStoredTheme();
}
