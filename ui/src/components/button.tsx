import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const VARIANTS = {
  primary: "bg-accent text-white shadow-card hover:brightness-95",
  secondary: "border border-line-strong bg-surface shadow-card hover:bg-subtle",
  danger: "border border-danger/30 bg-danger-soft text-danger hover:border-danger/60",
  ghost: "text-muted hover:bg-hover hover:text-ink",
};

const SIZES = {
  md: "min-h-8 gap-1.5 px-3 text-sm pointer-coarse:min-h-10",
  sm: "min-h-7 gap-1 px-2 text-xs pointer-coarse:min-h-9",
};

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES };

/** For a link that should look like a button. */
export const buttonClass = ({ variant = "secondary", size = "md" }: Look = {}) =>
  clsx(
    "inline-flex max-w-full shrink-0 items-center justify-center rounded-md py-1 font-medium",
    "disabled:opacity-50 aria-disabled:cursor-progress",
    VARIANTS[variant],
    SIZES[size],
  );

type Props = ComponentProps<"button"> & Look & { icon?: LucideIcon; busy?: boolean };

/**
 * While `busy` it ignores clicks but, unlike a disabled button, keeps the focus.
 * One that can be busy also ignores the second click of a double click, however quick the first was.
 */
export function Button({ variant, size, icon: Icon, busy, className, children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      className={clsx(buttonClass({ variant, size }), className)}
      onClick={(event) =>
        busy || (busy === false && event.detail > 1) ? event.preventDefault() : onClick?.(event)
      }
      {...rest}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
