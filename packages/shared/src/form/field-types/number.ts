import * as z from "zod/mini";
import { fault } from "../../faults.ts";
import { translations } from "../../locale.ts";
import { type FieldBase, type FieldType, missing, typedLine } from "./field-type.ts";

export type NumberField = FieldBase & {
  type: "number";
  label: string;
  required: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  /** Bounds that are not allowed themselves. */
  above?: number;
  below?: number;
  multipleOf?: number;
  initial?: number;
};

/** What a JSON number holds exactly. */
const DIGITS = 15;

const WORDS = translations({
  en: {
    kind: (integer?: boolean): string => (integer ? "A whole number" : "A number"),
    bounds: {
      min: "at least #",
      above: "more than #",
      max: "at most #",
      below: "less than #",
      multipleOf: "in steps of #",
    },
    and: ", ",
  },
  ja: {
    kind: (integer?: boolean): string => (integer ? "整数" : "数値"),
    bounds: { min: "#以上", above: "#より大きい", max: "#以下", below: "#未満", multipleOf: "#刻み" },
    and: "、",
  },
});

const PLAIN = /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*(?!\1)(?<decimals>[.,]\d+)?$/;
/** A thousand to some people, and a fraction to others. With a point, only a last 0 makes that likely. */
const EITHER = /^[1-9](\d*,\d{3}|\d{0,2}\.\d\d0)$/;

/** Each thing that unsigned text can mean, with a decimal point and nothing between the thousands. */
function readingsOf(text: string): string[] {
  const decimal = text.replace(",", ".");
  if (EITHER.test(text)) return [text.replace(/[.,]/, ""), decimal];
  if (PLAIN.test(text)) return [decimal];
  const grouped = GROUPED.exec(text);
  return grouped?.[1] ? [text.replaceAll(grouped[1], "").replace(",", ".")] : [];
}

const significant = (text: string) => text.replaceAll(/e.*|\D/gi, "").replaceAll(/^0+|0+$/g, "");

/** In binary, 0.07 / 0.01 is a little over 7. */
const isMultiple = (value: number, step: number) =>
  Number.isInteger(Number((value / step).toPrecision(DIGITS)));

export const number: FieldType<NumberField, number> = {
  type: "number",
  value: z.number(),

  read(_field, entry) {
    const line = typedLine(entry);
    if (!line) return {};
    const sign = line.startsWith("-") ? "-" : "";
    const readings = readingsOf(line.replace(/^[+-] ?/, "")).map((reading) => sign + reading);
    const [reading] = readings;
    if (!reading) return { fault: fault("invalid_format", { format: "number" }) };
    if (readings.length > 1)
      return { fault: fault("ambiguous", { readings: readings.map((each) => String(Number(each))) }) };
    // Adding 0 turns -0 into 0.
    const value = Number(reading) + 0;
    const isExact = significant(String(value)) === significant(reading);
    return isExact ? { value } : { fault: fault("too_many_digits", { maximum: DIGITS }) };
  },
  entryOf: String,

  faultOf(field, value) {
    if (value === undefined) return missing(field);
    const { min = -Infinity, max = Infinity, above = -Infinity, below = Infinity, multipleOf } = field;
    const found = { origin: "number", actual: value } as const;
    if (field.integer && !Number.isInteger(value)) return fault("invalid_format", { format: "int" });
    if (value <= above) return fault("too_small", { ...found, minimum: above, exclusive: true });
    if (value >= below) return fault("too_big", { ...found, maximum: below, exclusive: true });
    if (value < min) return fault("too_small", { ...found, minimum: min });
    if (value > max) return fault("too_big", { ...found, maximum: max });
    if (multipleOf && !isMultiple(value, multipleOf))
      return fault("not_multiple_of", { divisor: multipleOf });
  },

  enteredAs(field, locale) {
    const { kind, bounds, and } = WORDS[locale];
    const stated = Object.entries(bounds).flatMap(([name, phrase]) => {
      const bound = field[name as keyof typeof bounds];
      // Zod gives every whole number these bounds, which tell a person nothing.
      const isTelling = bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
      return isTelling ? phrase.replace("#", String(bound)) : [];
    });
    return { hint: [kind(field.integer), ...stated].join(and) };
  },
};
