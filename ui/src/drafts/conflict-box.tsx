import { Button } from "../components/button.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import type { Choice, Conflict } from "./edits.ts";
import { t } from "./strings.ts";

function plainly(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "on" : "off");
  return [value ?? ""].flat().join(", ");
}

type Props = {
  label: string;
  conflict: Conflict;
  mayKeepBoth?: boolean;
  inWords?(value: unknown): string;
  onChoice(choice: Choice): void;
};

/** One place that two people changed, with both versions. */
export function ConflictBox({ label, conflict, mayKeepBoth, inWords = plainly, onChoice }: Props) {
  const sides = ["mine", "theirs"] as const;
  const choices: readonly Choice[] =
    mayKeepBoth && conflict.mine && conflict.theirs ? [...sides, "both"] : sides;
  return (
    <fieldset
      aria-label={t("conflict", { label })}
      className="flex min-w-0 flex-col gap-2 rounded-lg bg-warning-soft p-3 text-sm"
    >
      <div className="grid gap-2 sm:grid-cols-2">
        {sides.map((side) => (
          <figure key={side} className="flex min-w-0 flex-col gap-1">
            <figcaption className="font-medium text-warning text-xs">{t(side)}</figcaption>
            <Scrollable className="max-h-48 whitespace-pre-wrap rounded-md bg-surface p-2">
              {inWords(conflict[side]) || <span className="text-muted">{t("nothing")}</span>}
            </Scrollable>
          </figure>
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        {choices.map((choice) => (
          // The next conflict's button takes this one's place, under the second click of a double click.
          <Button key={choice} size="sm" busy={false} onClick={() => onChoice(choice)}>
            {t(`keep_${choice}`)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
