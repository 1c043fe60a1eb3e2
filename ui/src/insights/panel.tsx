import clsx from "clsx";
import type { ReactNode } from "react";

/** Each differs in more than its hue, so that it can be told apart without colour. */
export const FILLS = {
  solid: "bg-accent forced-color-adjust-none",
  outlined: "border border-accent-ink/70 bg-accent-soft forced-color-adjust-none",
  hatched:
    "border border-warning bg-[repeating-linear-gradient(135deg,var(--color-warning)_0_1.5px,var(--color-warning-soft)_1.5px_4px)] forced-color-adjust-none",
  hollow: "border border-control bg-hover forced-color-adjust-none",
};

type LegendEntry = { label: string; fill: string; value?: string };

type Props = { title: string; note?: string; legend?: LegendEntry[]; children: ReactNode };

export function Panel({ title, note, legend, children }: Props) {
  return (
    <section className="panel min-w-0">
      <div className="flex flex-col gap-1 px-4 pt-3 pb-1">
        <div className="flex justify-between gap-3">
          <h2 className="font-semibold">{title}</h2>
          <span className="text-muted text-sm">{note}</span>
        </div>
        {legend && (
          <p aria-hidden className="flex flex-wrap gap-x-3 text-muted text-xs">
            {legend.map(({ label, fill, value }) => (
              <span key={label} className="flex items-center gap-1.5">
                <span className={clsx("size-2.5 rounded-xs", fill)} />
                {label}
                {value && <span className="font-medium text-ink tabular-nums">{value}</span>}
              </span>
            ))}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}
