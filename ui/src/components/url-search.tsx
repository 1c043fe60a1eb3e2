import { LIST_LIMITS } from "@askthread/shared/limits";
import { useEffect, useState } from "react";
import { SearchInput } from "./form.tsx";
import { isComposing } from "./keys.ts";
import { changeAddress, useUrlState } from "./use-url-state.ts";

/** So that a search isn't sent for every letter. */
const PAUSE_MS = 200;

/** As much of a text as the server takes for a search. */
const searchIn = (text: string) =>
  text
    .replace(/\p{Cc}/gu, " ")
    .trim()
    .slice(0, LIST_LIMITS.searchLength)
    .replace(/\p{Cs}/gu, "")
    .trim();

/** The search in the address, or undefined. */
export const useUrlSearch = (): string | undefined => searchIn(useUrlState("q")[0]) || undefined;

/** The box for `useUrlSearch`. It has its own text, since rewriting that would break an IME's composition. */
export function UrlSearchInput({ label, className }: { label: string; className?: string }) {
  const inAddress = useUrlSearch() ?? "";
  const [text, setText] = useState(inAddress);
  const [composing, setComposing] = useState(false);
  const [isDone, setDone] = useState(false);
  const typed = searchIn(text);

  const [followed, setFollowed] = useState(inAddress);
  if (followed !== inAddress) {
    setFollowed(inAddress);
    if (typed !== inAddress) setText(inAddress);
  }

  // Kana that are still to be converted aren't the search yet. A phone composes even plain English words.
  const isReady = typed !== inAddress && (isDone || !composing || !/[^ -~]/.test(text));
  useEffect(() => {
    if (!isReady) return;
    const search = () => changeAddress({ q: typed });
    const timer = setTimeout(search, isDone ? 0 : PAUSE_MS);
    // A link leaves the page, and Back should find the search. A blur is too soon: rows would move under the press.
    // Only a link, since drawing again in the middle of a click would undo a tick.
    const beforeLeaving = ({ target }: Event) => target instanceof Element && target.closest("a") && search();
    addEventListener("click", beforeLeaving, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", beforeLeaving, true);
    };
  }, [isReady, isDone, typed]);

  return (
    <SearchInput
      label={label}
      className={className}
      value={text}
      onValue={(value) => {
        setText(value);
        setDone(false);
      }}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      onKeyDown={(event) => event.key === "Enter" && !isComposing(event.nativeEvent) && setDone(true)}
    />
  );
}
