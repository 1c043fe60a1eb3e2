import { type KeyboardEvent, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { Select, type SelectProps } from "./form.tsx";
import { t } from "./strings.ts";

const opensList = ({ key, altKey }: KeyboardEvent) => altKey || [" ", "Enter", "F4"].includes(key);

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
  const waiting = passed === value ? undefined : passed;

  function choose(chosen: Value) {
    setPassed(undefined);
    if (chosen !== value) onValue?.(chosen);
  }

  function onKeyDown(event: KeyboardEvent) {
    isStepping.current = !opensList(event);
    if (waiting === undefined || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") choose(waiting);
    else setPassed(undefined);
  }

  function stopStepping() {
    isStepping.current = false;
  }

  return (
    <div className={className}>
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
        <p role="status" className="mt-1 flex items-center justify-between gap-2 text-muted text-xs">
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
