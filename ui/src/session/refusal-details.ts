import { AskthreadError } from "@askthread/client";

/** Why a sign-in was refused. `url` starts it over, in a way that the provider takes. */
export const detailsOf = (error: Error): { reason?: string; url?: string } =>
  (error instanceof AskthreadError && (error.details as object)) || {};
