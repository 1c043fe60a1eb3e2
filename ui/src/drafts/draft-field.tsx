import { type ComponentProps, useEffect } from "react";
import { Field } from "../components/form.tsx";
import { ConflictBox } from "./conflict-box.tsx";
import { t } from "./strings.ts";
import { TheirChange } from "./their-change.tsx";
import type { FieldName, FormState } from "./use-form.ts";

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
  const { form, name, mayKeepBoth, inWords, ...field } = props;
  const { drawn } = form;
  useEffect(() => {
    drawn.add(name);
    return () => void drawn.delete(name);
  }, [drawn, name]);

  const value = form.values[name];
  const theirChange = form.theirChangeTo(name);
  const onValue = (typed: string) => form.set({ [name]: typed } as Partial<Values>);
  return (
    <Field
      {...field}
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
    />
  );
}
