import { useEffect, useEffectEvent } from "react";
import { useLocation } from "wouter";
import { moveCardFocus } from "../cards/focus.ts";
import { shortcutOf } from "../components/keys.ts";
import { followsG, guardKeys, noteStrayKey, undoIfProse } from "../keyboard/guard.ts";
import { NAVIGATION } from "./pages.ts";

const PAGE_KEYS = NAVIGATION.flatMap(({ key }) => key ?? []);

/** The keys that work on every page. Those that answer belong to the focused card, which sees them first. */
export function useShortcuts(showKeys: () => void): void {
  const [, navigate] = useLocation();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = shortcutOf(event);
    const destination = followsG() && key && NAVIGATION.find((entry) => entry.key === key);
    if (!key || key === " " || event.defaultPrevented) return;
    if (destination) {
      navigate(destination.path);
      undoIfProse(() => history.back());
    } else if (key === "/") document.querySelector<HTMLElement>("main [type=search]")?.focus();
    else if (key === "?") showKeys();
    else if (key === "j" || key === "k") moveCardFocus(key === "j" ? 1 : -1);
    // An Enter that follows would press whichever button still has the focus.
    if (document.activeElement === event.target && !destination && key !== "?") noteStrayKey();
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    guardKeys(PAGE_KEYS, listening.signal);
    addEventListener("keydown", onKeyDown, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
