import * as z from "zod/mini";
import { fault } from "../../faults.ts";
import { numbered } from "../option-numbers.ts";
import { type FormOption, idValues } from "../values.ts";
import { type FieldBase, type FieldType, strayId, typedLine } from "./field-type.ts";

/** Every option, put in order. `initial` is the order in which they first stand. */
export type OrderField = FieldBase & { type: "order"; options: FormOption[]; initial: string[] };

export const order: FieldType<OrderField, string[]> = {
  type: "order",
  value: z.array(z.string()),

  // Where nothing can be moved, a person types the options' numbers.
  read({ options }, entry) {
    const line = typedLine(entry);
    if (!line) return { value: typeof entry === "string" ? [] : idValues(entry) };
    if (!/^\d+([\s,、;>→]+\d+)*[,、.。]?$/.test(line))
      return { fault: fault("invalid_format", { format: "order" }) };
    const ids = new Map(numbered(options).map(({ id, number }) => [number, id]));
    const typed = (line.match(/\d+/g) ?? []).map(Number);
    const unknown = typed.find((number) => !ids.has(number));
    if (unknown !== undefined) return { fault: fault("unknown_id", { id: String(unknown) }) };
    return { value: typed.flatMap((number) => ids.get(number) ?? []) };
  },

  faultOf({ options }, ids = []) {
    const unranked = options.flatMap(({ id, label }) => (ids.includes(id) ? [] : label));
    return strayId(options, ids) ?? (unranked[0] ? fault("unranked", { options: unranked }) : undefined);
  },

  lines: ({ options }, ids = []) =>
    ids.map((id, index) => ({
      label: `#${index + 1}`,
      text: options.find((option) => option.id === id)?.label ?? id,
    })),
};
