import { useEffect, useState } from "react";
import { locale } from "../i18n/define-strings.ts";

/** Why a delivery failed, in the reader's language. It is as the server stored it until the words have loaded. */
export function useCause(cause: string | null | undefined): string {
  const [words, setWords] = useState<typeof import("../api/refusals/causes.ts")>();
  const isNeeded = Boolean(cause) && locale !== "en";
  useEffect(() => {
    if (isNeeded) import("../api/refusals/causes.ts").then(setWords, () => {});
  }, [isNeeded]);
  return words?.sayCause(cause ?? "", locale) ?? cause ?? "";
}
