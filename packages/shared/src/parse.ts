import type * as z from "zod";
import { $ZodObject, safeParse } from "zod/v4/core";
import { REQUEST_LIMITS } from "./limits.ts";
import { type FieldIssue, quote, refuseFields } from "./refusal.ts";

const KEYS_NAMED = 5;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

const FORMAT_NAMES: Record<string, string> = {
  guid: "a UUID",
  uuid: "a UUID",
  datetime: "an ISO 8601 time with its zone, such as 2030-01-31T18:00:00Z",
  date: "a day that the calendar has, such as 2030-01-31",
  url: "a full URL",
  email: "an e-mail address",
};

/** Zod's other names for what a bound counts, as `faultText` knows them. */
const ORIGINS: Record<string, string> = { int: "number", bigint: "number", set: "array" };

function explainBound(issue: { origin: string; input?: unknown }, side: string, bound: number | bigint) {
  const { origin, input } = issue;
  if (origin === "string") {
    if (input === "") return "It is empty. Send some text.";
    return `It has ${String(input).length} characters. Send ${side} ${bound}.`;
  }
  if (Array.isArray(input)) return `It has ${input.length} entries. Send ${side} ${bound}.`;
  return `It is ${quote(input)}. Send ${side} ${bound}.`;
}

function found(input: unknown): string {
  if (input === undefined) return "It is missing.";
  // Text that was coerced to a number is gone by now, and JSON would call what is left null.
  if (typeof input === "number" && !Number.isFinite(input)) return "It can't be read as a number.";
  return `It is ${quote(input)}.`;
}

const explain: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return `${found(issue.input)} Send ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case "invalid_value":
      return `${found(issue.input)} Send ${issue.values.map(quote).join(" or ")}.`;
    case "invalid_format":
      return `${found(issue.input)} Send ${FORMAT_NAMES[issue.format] ?? `text that matches ${issue.pattern}`}.`;
    case "too_big":
      return explainBound(issue, "at most", issue.maximum);
    case "too_small":
      return explainBound(issue, issue.inclusive === false ? "more than" : "at least", issue.minimum);
    case "not_multiple_of":
      return `${found(issue.input)} Send a multiple of ${issue.divisor}.`;
    case "unrecognized_keys": {
      const known = issue.inst instanceof $ZodObject ? Object.keys(issue.inst._zod.def.shape) : [];
      const unknown = issue.keys.slice(0, KEYS_NAMED).map(quote).join(", ");
      return `Unknown field ${unknown}.${known.length > 0 ? ` The fields here are: ${known.join(", ")}.` : ""}`;
    }
  }
};

/** The values of a schema's fault. They never hold text that was sent, which may be a secret. */
function valuesOf(issue: z.core.$ZodIssue): object {
  const { input } = issue;
  switch (issue.code) {
    case "invalid_type":
      return { expected: issue.expected, missing: input === undefined };
    case "invalid_value":
      return { allowed: issue.values };
    case "invalid_format":
      return { format: issue.format };
    case "too_big":
    case "too_small": {
      const bound = issue.code === "too_big" ? { maximum: issue.maximum } : { minimum: issue.minimum };
      const actual = typeof input === "string" || Array.isArray(input) ? input.length : input;
      const origin = ORIGINS[issue.origin] ?? issue.origin;
      return { ...bound, origin, actual, exclusive: issue.inclusive === false };
    }
    case "not_multiple_of":
      return { divisor: issue.divisor };
    case "unrecognized_keys":
      return { keys: issue.keys.slice(0, KEYS_NAMED).map(quote) };
    default:
      return {};
  }
}

const issuesIn = (error: z.core.$ZodError): FieldIssue[] =>
  error.issues.slice(0, REQUEST_LIMITS.faultsReported).map((issue) => ({
    code: issue.code,
    values: valuesOf(issue),
    // A refinement gives its own code and values.
    ...(issue.code === "custom" && issue.params),
    path: issue.path.map((step) => (typeof step === "symbol" ? step.toString() : step)),
    message: issue.message,
  }));

const EXPLAINED = { error: explain, reportInput: true };

/** Each faulty field of a value, and what to send there. */
export function schemaIssues(schema: z.core.$ZodType, input: unknown): FieldIssue[] {
  const { error } = safeParse(schema, input, EXPLAINED);
  return error ? issuesIn(error) : [];
}

/** Parses what a caller sent, or refuses with its `schemaIssues`. */
export function parseInput<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const parsed = schema.safeParse(input, EXPLAINED);
  if (parsed.success) return parsed.data;
  throw refuseFields("validation_error", issuesIn(parsed.error));
}

/** Refuses JSON that no schema should be asked to read, or that the database can't hold unchanged. */
export function checkStorable(input: unknown): void {
  const path: FieldIssue["path"] = [];
  let values = 0;
  const refuse = (code: string, message: string, at = path, values = {}) =>
    refuseFields("validation_error", [{ code, values, path: at, message }]);

  function checkText(text: string) {
    if (text.includes("\0"))
      throw refuse("unstorable_character", "It holds a NUL character (U+0000). Remove it.");
    if (!text.isWellFormed())
      throw refuse("unstorable_character", "It holds half of a surrogate pair. Send whole characters.");
  }

  function visit(value: unknown) {
    if (++values > REQUEST_LIMITS.jsonValues) {
      throw refuse(
        "too_many_values",
        `The body holds over ${REQUEST_LIMITS.jsonValues} values. Send fewer.`,
        [],
        { maximum: REQUEST_LIMITS.jsonValues },
      );
    }
    if (typeof value === "string") {
      checkText(value);
    } else if (typeof value === "object" && value !== null) {
      if (path.length >= REQUEST_LIMITS.jsonDepth) {
        throw refuse(
          "too_deep",
          `It is nested over ${REQUEST_LIMITS.jsonDepth} deep. Flatten it.`,
          path.slice(0, 3),
          { maximum: REQUEST_LIMITS.jsonDepth },
        );
      }
      for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        if (typeof key === "string") checkText(key);
        path.push(key);
        visit(child);
        path.pop();
      }
    }
  }
  visit(input);
}
