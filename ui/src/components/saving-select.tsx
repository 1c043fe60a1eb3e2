import clsx from "clsx";
import { type KeyboardEvent, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { Select, type SelectProps } from "./form.tsx";
import { t } from "./strings.ts";

/** For this long after a letter, browsers take a space as part of the name that is being typed. */
const TYPE_AHEAD_MS = 1000;

const opensList = ({ key, altKey }: KeyboardEvent, isTyping: boolean) =>
  key === " " ? !isTyping : ["Enter", "F4"].includes(key) || (altKey && key.startsWith("Arrow"));

/**
 * A `Select` whose `onValue` saves. A closed one changes with each arrow or letter, so an option that is only
 * passed that way waits for Enter. Escape, or leaving, puts the saved one back.
 */
export function SavingSelect<Value extends string>({
  value,
  onValue,
  className,
  ...rest
}: SelectProps<Value>) {
  const [passed, setPassed] = useState<Value>();
  const isStepping = useRef(false);
  const typedAt = useRef(Number.NEGATIVE_INFINITY);
  const waiting = passed === value ? undefined : passed;

  function choose(chosen: Value) {
    setPassed(undefined);
    if (chosen !== value) onValue?.(chosen);
  }

  function onKeyDown(event: KeyboardEvent) {
    isStepping.current = !opensList(event, event.timeStamp - typedAt.current <= TYPE_AHEAD_MS);
    if (isStepping.current && event.key.length === 1) typedAt.current = event.timeStamp;
    if (waiting === undefined || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") choose(waiting);
    else setPassed(undefined);
  }

  function stopStepping() {
    isStepping.current = false;
  }

  return (
    <div className={clsx("relative", className)}>
      <Select<Value>
        {...rest}
        value={waiting ?? value}
        onValue={(chosen) => (isStepping.current ? setPassed(chosen) : choose(chosen))}
        onKeyDown={onKeyDown}
        onKeyUp={stopStepping}
        onPointerDown={stopStepping}
        onBlur={() => {
          stopStepping();
          setPassed(undefined);
        }}
      />
      {waiting !== undefined && (
        // It floats, or its going would move whatever the click that leaves the select was aimed at.
        <p
          role="status"
          className="panel absolute inset-x-0 top-full z-10 mt-1 flex flex-wrap items-center justify-between gap-1 p-2 text-muted text-xs shadow-raised"
        >
          {t("enterSaves")}
          {/* It takes no focus, since leaving the select would take it away. */}
          <Button
            size="sm"
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(waiting)}
          >
            {t("apply")}
          </Button>
        </p>
      )}
    </div>
  );
}
