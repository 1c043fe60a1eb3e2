import { type ReactNode, useId } from "react";

type Props<Value extends string> = {
  label: string;
  value: Value;
  options: { value: NoInfer<Value>; label: ReactNode }[];
  onValue(value: NoInfer<Value>): void;
};

/** A switch between a few views of one thing. */
export function Segmented<Value extends string>({ label, value, options, onValue }: Props<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className="inline-flex max-w-full shrink-0 flex-wrap rounded-lg bg-hover p-0.5"
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex min-h-7 pointer-coarse:min-h-9 items-center gap-1.5 rounded-md px-2.5 font-medium text-muted text-sm outline-accent hover:text-ink has-checked:bg-chosen has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2 forced-colors:has-checked:underline"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onValue(option.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
