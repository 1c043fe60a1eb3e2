import { plainPrompt, type TextField, textValue } from "@askthread/shared";
import clsx from "clsx";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../../components/button.tsx";
import { Input, Textarea } from "../../components/form.tsx";
import { FaultText, FieldHeading, type FieldProps } from "./field-frame.tsx";

/** A default that a phone's one-line box would show only in part. */
const OVERFLOWS = /[\r\n]|.{32}/;

type Props = FieldProps<TextField> & {
  inputMode?: "numeric" | "decimal";
  /** A button at the end of a one-line box. */
  picker?: ReactNode;
  /** Said beneath the box. */
  caption?: string;
};

// No `maxLength`: it would silently cut what is pasted. Text that is too long gets a fault instead.
// No `type` either: a browser's own number or date box drops what it can't read, and turns an IME off.
export function Text({ field, value, fault, onChange, readOnly, inputMode, picker, caption }: Props) {
  const id = useId();
  // Fixed once, since a box that was swapped would lose the focus.
  const [isOneLine] = useState(field.short && !OVERFLOWS.test(field.initial ?? ""));
  const isDraft = Boolean(field.initial) && !field.short;
  const box = {
    id,
    readOnly,
    value: textValue(value) ?? "",
    placeholder: field.placeholder ?? (field.extends && plainPrompt(field.label)),
    inputMode: inputMode ?? field.format,
    autoCapitalize: field.format && "none",
    "aria-invalid": Boolean(fault),
    "aria-describedby": clsx(caption && `${id}-caption`, fault && `${id}-fault`) || undefined,
    onValue: onChange,
  };

  function enter(reading: string) {
    document.getElementById(id)?.focus();
    onChange(reading);
  }

  return (
    <div data-field={field.name} data-invalid={fault && ""} className={field.extends && "mt-1.5"}>
      <label htmlFor={id} className={field.extends ? "sr-only" : "mb-1.5 block"}>
        <FieldHeading field={field} />
      </label>
      <div className={clsx("relative", field.standsFor && "sm:max-w-72")}>
        {isOneLine ? (
          <Input {...box} autoComplete="off" className={clsx("read-only:bg-subtle", picker && "pr-10")} />
        ) : (
          // A draft under approval is never partly out of sight.
          <Textarea
            {...box}
            rows={isDraft ? 8 : 1}
            className={field.initial && "max-h-none! read-only:bg-subtle"}
          />
        )}
        {picker}
      </div>
      {caption && (
        <p id={`${id}-caption`} className="mt-1 text-muted text-xs">
          {caption}
        </p>
      )}
      <FaultText id={`${id}-fault`} fault={fault} />
      {fault?.code === "ambiguous" && (
        <div className="mt-1.5 flex flex-wrap gap-2">
          {fault.values.readings.map((reading) => (
            <Button key={reading} size="sm" onClick={() => enter(reading)}>
              {reading}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
