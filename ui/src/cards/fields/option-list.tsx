// The parts that every list of options shares: a box that stays compact, its search, and an option's text.
import type { FormOption, Numbered } from "@askthread/shared";
import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Kbd } from "../../components/badge.tsx";
import { SearchInput } from "../../components/form.tsx";
import { OutLink } from "../../components/out-link.tsx";
import { Scrollable } from "../../components/scrollable.tsx";
import { Markdown } from "../../markdown/markdown.tsx";
import { t } from "./strings.ts";

export const SEARCH_FROM = 11;

/** Such as the steps of a scale, which read best side by side. */
export const areBrief = (options: FormOption[]): boolean =>
  options.length <= 11 &&
  options.every(
    (each) => each.label.length <= 3 && !(each.description || each.markdown || each.href || each.parentId),
  );

type ListProps = {
  total: number;
  shown: number;
  search?: string;
  onSearch(text: string): void;
  /** How much is chosen. It stands beside the toolbar. */
  status?: string;
  toolbar?: ReactNode;
  children: ReactNode;
};

export function OptionList({ total, shown, search = "", onSearch, status, toolbar, children }: ListProps) {
  const isLong = total >= SEARCH_FROM;
  const rows = (
    <div className="relative divide-y">
      {children}
      {shown === 0 && <p className="px-3 py-4 text-muted text-sm">{t("noMatch")}</p>}
    </div>
  );
  return (
    <div className="overflow-hidden rounded-lg border group-data-invalid/field:border-danger">
      {isLong && (
        <div className="border-b bg-subtle p-1.5">
          <SearchInput label={t("search", { count: total })} value={search} onValue={onSearch} />
        </div>
      )}
      {isLong ? (
        <Scrollable className="max-h-80" tabIndex={-1}>
          {rows}
        </Scrollable>
      ) : (
        rows
      )}
      {toolbar && (
        <div className="flex flex-wrap items-center gap-x-1 border-t bg-subtle py-1 pr-1 pl-3 text-muted text-xs in-data-[card=settled]:hidden">
          <span aria-live="polite" className="mr-auto py-1 tabular-nums">
            {status}
          </span>
          {toolbar}
        </div>
      )}
    </div>
  );
}

// A card that settles while someone types in it keeps its form on the screen, but can no longer be filled in.
const WHEN_SETTLED = "in-data-[card=settled]:pointer-events-none in-data-[card=settled]:text-muted";

export function OptionText({ option }: { option: FormOption }) {
  return (
    <span className="min-w-0 flex-1">
      <span className="block whitespace-pre-wrap">{option.label}</span>
      {option.description && (
        <span className="block whitespace-pre-wrap text-muted text-sm">{option.description}</span>
      )}
    </span>
  );
}

export function OptionExtras({ option, className }: { option: FormOption; className?: string }) {
  if (!option.markdown && !option.href) return null;
  return (
    <div className={clsx("text-muted text-sm", className)}>
      {option.markdown && <Markdown text={option.markdown} />}
      {option.href && <OutLink href={option.href} />}
    </div>
  );
}

const shortcutFor = ({ number }: Numbered<FormOption>) => (number < 10 ? `${number}` : undefined);

type RowProps = ComponentProps<"input"> & { option: Numbered<FormOption>; depth?: number };

export function OptionRow({ option, depth = 0, ...input }: RowProps) {
  return (
    <div
      className="hover:bg-subtle has-[.tick:checked]:bg-accent-soft/60"
      style={{ paddingLeft: `${Math.min(depth, 6) * 1.5}rem` }}
    >
      <label
        className={clsx(
          "flex cursor-pointer items-start gap-2.5 px-3 pointer-coarse:py-2.5 py-1.5",
          WHEN_SETTLED,
        )}
      >
        <input
          className="tick mt-0.75 scroll-mt-3"
          value={option.id}
          aria-keyshortcuts={shortcutFor(option)}
          {...input}
        />
        <OptionText option={option} />
        <span aria-hidden className="key-hint mt-0.5 text-muted">
          <Kbd>{option.number}</Kbd>
        </span>
      </label>
      <OptionExtras option={option} className="-mt-1 pr-3 pb-2 pl-9.5" />
    </div>
  );
}

/** A radio button drawn as a small button. */
export function Chip({ option, ...input }: Omit<RowProps, "depth">) {
  return (
    <label
      className={clsx(
        "relative flex min-h-7 min-w-9 cursor-pointer gap-1.5 items-center justify-center rounded-md border border-line-strong bg-surface px-2.5 font-medium text-sm",
        "pointer-coarse:min-h-10 outline-accent outline-offset-1 hover:bg-subtle has-focus-visible:outline-2",
        "has-checked:border-accent has-checked:bg-accent has-checked:text-white forced-colors:has-checked:underline",
        WHEN_SETTLED,
      )}
    >
      <input
        type="radio"
        className="absolute inset-0 size-full cursor-pointer scroll-mt-3 opacity-0"
        value={option.id}
        aria-keyshortcuts={shortcutFor(option)}
        {...input}
      />
      {option.label}
      {option.label !== `${option.number}` && (
        <span aria-hidden className="key-hint -mr-1">
          <Kbd>{option.number}</Kbd>
        </span>
      )}
    </label>
  );
}
