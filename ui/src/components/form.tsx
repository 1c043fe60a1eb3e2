import { markHidden } from "@askthread/shared/text";
import clsx from "clsx";
import { ChevronDown, Search } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import { isComposing, isSubmitKey } from "./keys.ts";
import { t } from "./strings.ts";

// Under 16px, a phone zooms in on the focused control.
const CONTROL = clsx(
  "w-full rounded-md border border-line-strong bg-surface px-2.5 text-base pointer-coarse:text-lg",
  "placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-60 aria-invalid:border-danger",
);
const ONE_LINE = "h-8 pointer-coarse:h-10";

type Text = { value?: string; onValue?: (value: string) => void };

const FieldContext = createContext<
  Text & { id?: string; "aria-describedby"?: string; "aria-invalid"?: boolean }
>({});

type FieldProps = {
  /** Of the control. */
  id?: string;
  label: string;
  /** Leaves the label to screen readers, where a placeholder or the button says it. */
  hideLabel?: boolean;
  help?: ReactNode;
  fault?: string;
  /** For the control, unless it has its own. */
  text?: Text;
  below?: ReactNode;
  className?: string;
  children: ReactNode;
};

/** A label, help and a fault for the one control inside. */
export function Field(props: FieldProps) {
  const ownId = useId();
  const { id = ownId, label, hideLabel, help, fault, text, below, className, children } = props;
  const described = clsx(fault && `${id}-fault`, help && `${id}-help`) || undefined;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium text-sm"}>
        {label}
      </label>
      <FieldContext
        value={{ id, "aria-describedby": described, "aria-invalid": fault ? true : undefined, ...text }}
      >
        {children}
      </FieldContext>
      {fault && (
        <p id={`${id}-fault`} className="text-danger text-xs">
          {fault}
        </p>
      )}
      {help && (
        <p id={`${id}-help`} className="text-muted text-xs">
          {help}
        </p>
      )}
      {below}
    </div>
  );
}

type Control<Tag extends "input" | "textarea" | "select"> = ComponentProps<Tag> & {
  onValue?: (value: string) => void;
};

/** A box must keep the real characters, so those that hide are shown beneath it. */
function MarkedCopy({ value }: { value: unknown }) {
  if (typeof value !== "string" || markHidden(value) === value) return null;
  return (
    <div role="note" className="mt-1.5 w-full rounded-md border border-warning/40 px-2.5 py-1.5">
      <p className="font-medium text-warning text-xs">{t("hidden")}</p>
      <p className="whitespace-pre-wrap">{value}</p>
    </div>
  );
}

export function Input(props: Control<"input">) {
  const { className, onValue, ...rest } = { ...use(FieldContext), ...props };
  return (
    <>
      <input
        className={clsx(CONTROL, ONE_LINE, className)}
        onChange={(event) => onValue?.(event.target.value)}
        {...rest}
      />
      {rest.type !== "password" && rest.type !== "search" && <MarkedCopy value={rest.value} />}
    </>
  );
}

export function SearchInput({ label, className, ...rest }: Control<"input"> & { label: string }) {
  return (
    <div className={clsx("relative min-w-0", className)}>
      <Search className="pointer-events-none absolute inset-y-0 left-2.5 my-auto text-muted" />
      <Input type="search" aria-label={label} placeholder={label} className="pl-8" {...rest} />
    </div>
  );
}

/** It grows with its text. */
export function Textarea(props: Control<"textarea">) {
  const { className, onValue, ...rest } = { ...use(FieldContext), ...props };
  return (
    <>
      <textarea
        className={clsx(CONTROL, "field-sizing-content block max-h-[60dvh] resize-none py-1.5", className)}
        onChange={(event) => onValue?.(event.target.value)}
        {...rest}
      />
      <MarkedCopy value={rest.value} />
    </>
  );
}

export type SelectProps<Value> = ComponentProps<"select"> & {
  value?: Value;
  onValue?: (value: NoInfer<Value>) => void;
};

/** `Value` is what its options hold. */
export function Select<Value extends string>(props: SelectProps<Value>) {
  const { className, onValue, ...rest } = { ...use(FieldContext), ...props };
  return (
    <div className={clsx("relative min-w-0", className)}>
      <select
        className={clsx(CONTROL, ONE_LINE, "appearance-none truncate pr-7")}
        onChange={(event) => onValue?.(event.target.value as Value)}
        {...rest}
      />
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-2 my-auto text-muted" />
    </div>
  );
}

/** The options of a `Select`, for things with an id and a name. */
export const namedOptions = (things: { id: string; name: string }[] = []) =>
  things.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

export const optionsOf = <Value extends string>(values: readonly Value[], nameOf: (value: Value) => string) =>
  namedOptions(values.map((id) => ({ id, name: nameOf(id) })));

type CheckboxProps = ComponentProps<"input"> & { label: ReactNode; onChecked?: (checked: boolean) => void };

export function Checkbox({ label, onChecked, className, ...rest }: CheckboxProps) {
  return (
    <label className={clsx("flex cursor-pointer items-start gap-2 py-0.5 text-sm", className)}>
      <input
        type="checkbox"
        className="tick mt-0.5"
        onChange={(event) => onChecked?.(event.target.checked)}
        {...rest}
      />
      <span>{label}</span>
    </label>
  );
}

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void };

/** A column of fields. Ctrl+Enter submits it; the Enter that ends an IME composition never does. */
export function Form({ onSubmit, className = "flex flex-col gap-4", ...rest }: FormProps) {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      onKeyDown={(event) => {
        const inInput = event.target instanceof HTMLInputElement;
        if (event.key === "Enter" && inInput && isComposing(event.nativeEvent)) event.preventDefault();
        if (!isSubmitKey(event)) return;
        event.preventDefault();
        // A click, so that a busy or disabled button refuses it.
        event.currentTarget.querySelector<HTMLElement>("[type=submit]")?.click();
      }}
      {...rest}
    />
  );
}
