// A payload's `schema` may be given in Zod. This file loads no Zod itself: it calls the caller's.
import type { AskInputOf, KindName } from "./registry.ts";

type JsonSchema = Record<string, unknown>;
type Visited = { zodSchema: { _zod: { def: Definition } }; jsonSchema: JsonSchema };
type Definition = { checks?: { _zod: { def: { check: string } } }[] };

/** A Zod schema, or any other that follows Standard JSON Schema. */
export type TypedSchema<Values> = {
  "~standard": {
    types?: { output: Values };
    jsonSchema: { output(options: { target: string; libraryOptions?: Record<string, unknown> }): JsonSchema };
  };
};

type Payload<Name extends KindName> = Omit<AskInputOf<Name>["payload"], "version">;

/** A payload as a program gives it to `ask`. */
export type GivenPayload<Name extends KindName, Values> =
  Payload<Name> extends { schema: infer Json }
    ? Omit<Payload<Name>, "schema"> & { schema: Json | TypedSchema<Values> }
    : Payload<Name>;

/** A result whose `values`, if it has any, are of the given schema's type. */
export type WithValues<Result, Values> = unknown extends Values
  ? Result
  : Result extends { values: unknown }
    ? Omit<Result, "values"> & { values: Values }
    : Result;

const CHECKED_FORMATS: unknown[] = ["email", "date", "date-time"];

function override({ zodSchema, jsonSchema }: Visited): void {
  // JSON Schema has no word for one, so the answer would come back unchecked.
  if (zodSchema._zod.def.checks?.some(({ _zod }) => _zod.def.check === "custom"))
    throw new TypeError("A form can't check a refinement. Leave it out, and check the result yourself.");
  // Zod spells a format out as a pattern too. With a pattern of the caller's, both go into `allOf`.
  if (CHECKED_FORMATS.includes(jsonSchema.format)) delete jsonSchema.pattern;
}

/** The payload as JSON. The schema of the output is sent, so a field with a default can't be left blank. */
export function payloadToSend(given: { schema?: Partial<TypedSchema<unknown>> }): { version: 1 } {
  const payload = { version: 1, ...given } as const;
  const standard = given.schema?.["~standard"];
  if (!standard) return payload;
  if (!standard.jsonSchema)
    throw new TypeError(
      "This schema can't be made a JSON Schema. Use Zod 4.2 or later, or send JSON Schema.",
    );
  const schema = standard.jsonSchema.output({ target: "draft-2020-12", libraryOptions: { override } });
  return Object.assign(payload, { schema });
}
