import type {
  AnyInteraction,
  Envelope,
  GivenPayload,
  Interaction,
  KindName,
  ResultOf,
  WithValues,
} from "@askthread/shared";
import { payloadToSend } from "@askthread/shared/given-schema";
import type { AskAndWait, AskAndWaitOptions } from "./ask-and-wait.ts";
import type { MethodName } from "./method-names.ts";

/** A card that has an answer or has ended. `result.outcome` tells which. */
export type Settled<Name extends KindName, Values = unknown> = Name extends KindName
  ? Omit<Interaction<Name>, "result"> & { result: WithValues<ResultOf<Name>, Values> }
  : never;

/** There is no time-out, since these methods promise a settled card. For one, use `askAndWait`. */
export type AskOptions<Card> = Envelope & Omit<AskAndWaitOptions<Card>, "timeoutSeconds" | "lingerSeconds">;

/** One method for each kind. It asks, waits, and returns the settled card. */
export type AskMethods = {
  [Name in KindName as MethodName<Name>]: <Values>(
    payload: GivenPayload<Name, Values>,
    options?: AskOptions<Settled<Name, NoInfer<Values>>>,
  ) => Promise<Settled<Name, Values>>;
};

const OPTIONS: Record<Exclude<keyof AskOptions<never>, keyof Envelope>, true> = {
  issue: true,
  document: true,
  decisionKey: true,
  job: true,
  mergeRepeat: true,
  once: true,
  allowChangedTarget: true,
  signal: true,
  waitForServer: true,
  withdrawOnAbort: true,
  onAsked: true,
  onQuestion: true,
  onResult: true,
  onOutage: true,
  onLeft: true,
};

/** A proxy, because listing the kinds loads every schema, which most users of the client never need. */
export function askMethods(askAndWait: AskAndWait): AskMethods {
  const method =
    (name: string) =>
    async (payload: object, given: AskOptions<AnyInteraction> = {}) => {
      const { KINDS_BY_METHOD } = await import("./method-names.ts");
      const kind = KINDS_BY_METHOD.get(name);
      if (!kind)
        throw new TypeError(
          `There is no ask.${name}. Use one of: ${[...KINDS_BY_METHOD.keys()].join(", ")}.`,
        );
      // What is no option goes with the card, so that the server names a misspelt field.
      const envelope = Object.fromEntries(
        Object.entries(given).filter(([field]) => !Object.hasOwn(OPTIONS, field)),
      );
      return askAndWait({ ...envelope, kind, payload: payloadToSend(payload) }, given);
    };

  return new Proxy({} as AskMethods, {
    get(target, name) {
      // `await`, `JSON.stringify` and loggers probe for these.
      const probed = typeof name === "symbol" || name in target || name === "then" || name === "toJSON";
      return probed ? Reflect.get(target, name) : method(name);
    },
  });
}
