// Better ways to enter the field types that a text box stands for. A type that isn't here gets the plain box.
import type { FormField, NumberField, TextField } from "@askthread/shared";
import { type ComponentType, lazy } from "react";
import type { FieldProps } from "./field-frame.tsx";
import { Text } from "./text.tsx";

type Props = FieldProps<TextField>;

function NumberBox(props: Props) {
  const { integer, min, above } = props.field.standsFor as NumberField;
  // An iPhone's number pads have no minus.
  const mayBeNegative = (min ?? above ?? -1) < 0;
  return <Text {...props} inputMode={mayBeNegative ? undefined : integer ? "numeric" : "decimal"} />;
}

export const WIDGETS: Partial<Record<FormField["type"], ComponentType<Props>>> = {
  number: NumberBox,
  date: lazy(async () => ({ default: (await import("./date-boxes.tsx")).DateBox })),
  date_time: lazy(async () => ({ default: (await import("./date-boxes.tsx")).DateTimeBox })),
};
