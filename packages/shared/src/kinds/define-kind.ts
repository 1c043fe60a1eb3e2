import * as z from "zod";
import { reason } from "../fields.ts";
import type { Locale } from "../locale.ts";
import { envelopeSchema } from "./envelope.ts";
import type { AnyPayload, AnyResult, Behavior, KindWords } from "./types.ts";

type Contract = {
  name: string;
  payload: z.ZodType<AnyPayload>;
  /** By action: the fields of its body. */
  answers: Record<string, z.ZodRawShape>;
  result: z.ZodType<AnyResult>;
  /** Fields that the result of an ended card has too. `keepOnEnding` fills them. */
  kept?: z.ZodRawShape;
  words: Record<Locale, KindWords>;
};

const noteField = { note: reason.nullish() };

type Bodies<Answers extends Contract["answers"]> = {
  [Action in keyof Answers]: z.ZodObject<Answers[Action] & typeof noteField, z.core.$strict>;
};
type Answer<B> = { [Action in keyof B & string]: { action: Action } & z.output<B[Action]> }[keyof B & string];
type AnswerInput<B> = { [Action in keyof B & string]: { action: Action } & z.input<B[Action]> }[keyof B &
  string];

type TypesOf<C extends Contract> = {
  payload: z.output<C["payload"]>;
  payloadInput: z.input<C["payload"]>;
  answer: Answer<Bodies<C["answers"]>>;
  answerInput: AnswerInput<Bodies<C["answers"]>>;
  result: z.output<C["result"]>;
  kept: C["kept"] extends z.ZodRawShape ? z.output<z.ZodObject<C["kept"]>> : Record<never, never>;
  words: C["words"]["en"];
};

/** Two steps, because the schemas must be fixed before the behaviour can be typed from them. */
export const defineKind = <const C extends Contract>(contract: C) => ({
  implement(behavior: Behavior<TypesOf<C>>) {
    const bodies = Object.entries(contract.answers).map(([action, fields]) => [
      action,
      z.strictObject({ ...fields, ...noteField }),
    ]);
    const input = envelopeSchema.extend({ payload: contract.payload as C["payload"] });
    return {
      ...behavior,
      name: contract.name as C["name"],
      payload: contract.payload as C["payload"],
      answers: Object.fromEntries(bodies) as Bodies<C["answers"]>,
      result: contract.result as C["result"],
      kept: contract.kept,
      words: contract.words as C["words"],
      input,
      create: input.extend({ kind: z.literal<C["name"]>(contract.name) }),
    };
  },
});
