import { plainPrompt, type TextField, textValue } from "@askthread/shared";
import { useId } from "react";
import { Textarea } from "../../components/form.tsx";
import { Fault, FieldHeading, type FieldProps } from "./field-frame.tsx";

// No `maxLength`: it would silently cut what is pasted. Text that is too long gets a fault instead.
export function Text({
  field,
  value,
  fault,
  onChange,
  readOnly,
}: FieldProps<TextField> & { readOnly: boolean }) {
  const id = useId();
  return (
    <div data-field={field.name} data-invalid={fault && ""} className={field.extends && "mt-1.5"}>
      <label htmlFor={id} className={field.extends ? "sr-only" : "mb-1.5 block"}>
        <FieldHeading field={field} />
      </label>
      <Textarea
        id={id}
        rows={field.initial ? 8 : 1}
        // A draft under approval is never partly out of sight.
        className={field.initial && "max-h-none! read-only:bg-subtle"}
        readOnly={readOnly}
        value={textValue(value) ?? ""}
        placeholder={field.placeholder ?? (field.extends && plainPrompt(field.label))}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault && `${id}-fault`}
        onValue={onChange}
      />
      <Fault id={`${id}-fault`} fault={fault} />
    </div>
  );
}
