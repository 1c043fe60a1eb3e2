import { useRef, useState } from "react";
import { refreshBoard } from "../api/query-client.ts";

/** Sends a person's work: never twice at once, and with the failure kept until the next try. */
export function useSending() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const isUnderWay = useRef(false);

  async function send(attempt: () => Promise<void>) {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setBusy(true);
    setError(null);
    try {
      await attempt();
    } catch (failure) {
      setError(failure as Error);
      // It may have been stored, or refused because the screen is out of date.
      void refreshBoard();
    } finally {
      isUnderWay.current = false;
      setBusy(false);
    }
  }

  return { busy, error, send, clearError: () => setError(null) };
}
