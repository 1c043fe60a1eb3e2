import type { Insights } from "@askthread/shared";
import clsx from "clsx";
import { useState } from "react";
import { type Column, FigureTable } from "./figure-table.tsx";
import { Panel } from "./panel.tsx";
import { formatDays } from "./period.ts";
import { t } from "./strings.ts";

type Step = Insights["overTime"][number];

/** One layer of each bar, from the bottom up. */
type Series = Column<Step> & { fill: string; height(step: Step): number };

type Props = {
  title: string;
  steps: Step[];
  series: Series[];
  /** The top of the axis, given the highest bar. */
  axis(most: number): number;
  formatTick(value: number): string;
};

/** Stacked bars, one for each day or week, over a table of the same numbers. */
export function TimeChart({ title, steps, series, axis, formatTick }: Props) {
  const [pointedAt, pointAt] = useState<Step>();
  const totalOf = (step: Step) => series.reduce((sum, { height }) => sum + height(step), 0);
  const top = axis(Math.max(...steps.map(totalOf)));
  const labelled = new Set(
    [0, steps.length >> 1, steps.length - 1].flatMap((index) => steps[index]?.from ?? []),
  );
  const legend = series.map(({ label, fill, text }) => ({
    label,
    fill,
    value: pointedAt && text(pointedAt),
  }));

  return (
    <Panel title={title} note={pointedAt && formatDays(pointedAt)} legend={legend}>
      <div
        role="img"
        aria-label={t("chartOf", { title })}
        className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-1.5 px-4 pt-4 pb-3 text-muted text-xs"
      >
        <div className="-my-2 flex flex-col justify-between whitespace-nowrap text-right tabular-nums">
          <span>{formatTick(top)}</span>
          <span>{formatTick(top / 2)}</span>
          <span>0</span>
        </div>
        <div
          className="relative flex h-40 border-y border-b-line-strong before:absolute before:inset-x-0 before:top-1/2 before:border-line before:border-t"
          onPointerLeave={(event) => event.pointerType === "mouse" && pointAt(undefined)}
        >
          {steps.map((step) => (
            <div
              key={step.from}
              className={clsx(
                "relative flex min-w-0 flex-1 flex-col-reverse items-center",
                step === pointedAt && "bg-ink/8",
              )}
              onPointerEnter={() => pointAt(step)}
            >
              {series
                .filter(({ height }) => height(step) > 0)
                .map(({ label, fill, height }) => (
                  <div
                    key={label}
                    className={clsx("min-h-0.5 w-7/10 max-w-8 last:rounded-t-xs", fill)}
                    style={{ height: `${(100 * height(step)) / top}%` }}
                  />
                ))}
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between *:only:mx-auto">
          {[...labelled].map((day) => (
            <span key={day}>{formatDays({ from: day, to: day })}</span>
          ))}
        </div>
      </div>
      <details className="border-t">
        <summary className="rounded-xl px-4 py-2 text-muted text-sm -outline-offset-2 hover:text-ink">
          {t("numbers")}
        </summary>
        <FigureTable
          title={title}
          heading={t(steps.some(({ from, to }) => from !== to) ? "week" : "day")}
          rows={steps.toReversed()}
          nameOf={formatDays}
          columns={series}
        />
      </details>
    </Panel>
  );
}
