import { type ComponentProps, useEffect, useId } from "react";
import { Field } from "../components/form.tsx";
import { ConflictBox } from "./conflict-box.tsx";
import type { FieldName } from "./form-options.ts";
import { KeepCaret } from "./keep-caret.tsx";
import { t } from "./strings.ts";
import { TheirChange } from "./their-change.tsx";
import type { FormState } from "./use-form.ts";

type Props<Values extends Record<string, unknown>> = ComponentProps<typeof Field> & {
  form: FormState<Values>;
  name: FieldName<Values>;
  /** For a text in which two people's versions of a place can both stay. */
  mayKeepBoth?: boolean;
  /** How a conflict shows a value that isn't text, such as an id. */
  inWords?(value: unknown): string;
};

/** A field of a form, with its fault and its conflicts. It gives its text to the one control inside. */
export function DraftField<Values extends Record<string, unknown>>(props: Props<Values>) {
  const { form, name, mayKeepBoth, inWords, children, ...field } = props;
  const { drawn } = form;
  useEffect(() => {
    drawn.add(name);
    return () => void drawn.delete(name);
  }, [drawn, name]);

  // The button that was pressed may be a screen away. Someone who is typing elsewhere isn't disturbed.
  const id = useId();
  useEffect(() => {
    if (form.faultyFields[0] === name && !document.activeElement?.matches("input, textarea"))
      document.getElementById(id)?.focus();
  }, [form.error]);

  const value = form.values[name];
  const theirChange = form.theirChangeTo(name);
  const onValue = (typed: string) => form.set({ [name]: typed } as Partial<Values>);
  return (
    <Field
      {...field}
      id={id}
      fault={form.faultIn(name)}
      text={typeof value === "string" ? { value, onValue } : undefined}
      below={
        <>
          {form.willMerge(name) && (
            <p role="status" className="text-muted text-xs">
              {t("willMerge")}
            </p>
          )}
          {form.conflictsIn(name).map((conflict, index) => (
            <ConflictBox
              key={index}
              {...{ label: field.label, conflict, mayKeepBoth, inWords }}
              onChoice={(choice) => form.resolve(name, conflict, choice)}
            />
          ))}
          {theirChange && (mayKeepBoth || form.willMerge(name)) && <TheirChange {...theirChange} />}
        </>
      }
    >
      <KeepCaret text={value}>{children}</KeepCaret>
    </Field>
  );
}
