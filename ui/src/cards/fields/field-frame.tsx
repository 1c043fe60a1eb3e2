import { type Fault, type FormControl, type FormValues, faultText } from "@askthread/shared";
import clsx from "clsx";
import type { ReactNode } from "react";
import { locale } from "../../i18n/define-strings.ts";
import { PromptText } from "../../markdown/prompt-text.tsx";
import { t } from "./strings.ts";

export type FieldProps<Field extends FormControl> = {
  field: Field & Pick<FormControl, "standsFor">;
  value: FormValues[string];
  fault?: Fault;
  readOnly?: boolean;
  onChange(value: FormValues[string]): void;
  /** The text field that extends this one. */
  children?: ReactNode;
};

/** For a field with options. What its search shows is part of the form's state, since keys act only on that. */
export type ListFieldProps<Field extends FormControl> = FieldProps<Field> & {
  search?: string;
  onSearch(text: string): void;
};

export function FieldHeading({ field }: { field: FormControl }) {
  const required = "required" in field ? field.required : "min" in field && field.min > 0 && !field.optional;
  return (
    <>
      <span className="whitespace-pre-line font-medium text-sm">
        <PromptText text={field.label ?? ""} />
      </span>
      {required && <span className="ml-2 whitespace-nowrap text-muted text-xs">{t("required")}</span>}
      {field.help && <span className="block whitespace-pre-wrap text-muted text-sm">{field.help}</span>}
    </>
  );
}

type FaultProps = { id?: string; fault?: Fault; className?: string };

export function FaultText({ id, fault, className = "mt-1.5" }: FaultProps) {
  if (!fault) return null;
  return (
    <p id={id} className={clsx("text-danger text-sm", className)}>
      {faultText(fault, locale)}
    </p>
  );
}

/** The heading and fault of a field that is a group of controls. */
export function FieldGroup({
  field,
  fault,
  children,
}: {
  field: FormControl;
  fault?: Fault;
  children: ReactNode;
}) {
  return (
    <fieldset data-field={field.name} data-invalid={fault && ""} className="group/field relative">
      <legend className={clsx(field.label ? "mb-1.5 pr-14" : "sr-only")}>
        {field.label ? <FieldHeading field={field} /> : t("options")}
      </legend>
      {children}
      <FaultText fault={fault} />
    </fieldset>
  );
}
