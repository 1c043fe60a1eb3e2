import * as z from "zod";
import { type JobFields, jobFieldsSchema } from "../wire/job.ts";
import type { Ending } from "../wire/result.ts";
import * as all from "./all.ts";
import type { Envelope } from "./envelope.ts";
import type { AnyKind, AnyPayload } from "./types.ts";

type Kind = (typeof all)[keyof typeof all];
export type KindName = Kind["name"];
export type KindNamed<Name extends KindName> = Extract<Kind, { name: Name }>;

export type PayloadOf<Name extends KindName> = z.output<KindNamed<Name>["payload"]>;
/** An ask of one kind as a caller writes it, without `kind`. */
export type AskInputOf<Name extends KindName> = z.input<KindNamed<Name>["input"]>;
/** An answer to a card of one kind: its action, and the fields of that action's body. */
export type AnswerOf<Name extends KindName> = KindNamed<Name>["guide"]["exampleAnswer"];

type Kept<Name extends KindName> = ReturnType<NonNullable<KindNamed<Name>["keepOnEnding"]>>;
/** An answer's result or an ending's. `outcome` tells them apart. */
export type ResultOf<Name extends KindName> = { version: 1; note?: string } & (
  | z.output<KindNamed<Name>["result"]>
  | (Ending & Kept<Name>)
);

const definitions: Kind[] = Object.values(all);

export const kinds: readonly AnyKind[] = definitions;
export const ISSUE_THREAD_INTERACTION_KINDS: readonly KindName[] = definitions.map((kind) => kind.name);

export type AnswerAction = { [Name in KindName]: keyof KindNamed<Name>["answers"] }[KindName];
/** Every action that some kind takes as an answer. Each is a route. */
export const ANSWER_ACTIONS = [
  ...new Set(kinds.flatMap((kind) => Object.keys(kind.answers))),
] as readonly AnswerAction[];

const kindsByName = new Map(kinds.map((kind) => [kind.name, kind]));

export const kindNamed = (name: string): AnyKind | undefined => kindsByName.get(name);

type Versioned = { version: number };

/** A stored card's kind, or undefined if another version of Askthread wrote one that this can't read. */
export const kindOf = (card: {
  kind: string;
  payload: Versioned;
  result?: Versioned | null;
}): AnyKind | undefined =>
  card.payload.version === 1 && (card.result?.version ?? 1) === 1 ? kindNamed(card.kind) : undefined;

type Extended<Fields extends z.ZodRawShape, Create = Kind["create"]> =
  Create extends z.ZodObject<infer Shape> ? z.ZodObject<Shape & Fields, z.core.$strict> : never;

const askWith = <Fields extends z.ZodRawShape>(fields: Fields) =>
  z.discriminatedUnion(
    "kind",
    definitions.map((kind) => kind.create.extend(fields)) as unknown as [
      Extended<Fields>,
      ...Extended<Fields>[],
    ],
    { error: `Send a card whose kind is one of: ${ISSUE_THREAD_INTERACTION_KINDS.join(", ")}.` },
  );

export const askSchema = askWith({});
/** An ask over HTTP, where it comes from a job. */
export const jobAskSchema = askWith(jobFieldsSchema.shape);

/** An ask as a caller writes it. */
export type AskInput = z.input<typeof askSchema>;
/** An ask once parsed, of any kind. */
export type Ask = Envelope & JobFields & { kind: string; payload: AnyPayload };
