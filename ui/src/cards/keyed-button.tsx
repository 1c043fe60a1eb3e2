import type { ComponentProps, ReactNode } from "react";
import { Kbd } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";

type Props = ComponentProps<typeof Button> & { hint?: string };

/** A button that shows its shortcut, where there is a keyboard. */
export function KeyedButton({ hint, children, ...rest }: Props): ReactNode {
  return (
    <Button {...rest}>
      {children}
      {hint && (
        <span aria-hidden className="key-hint -mr-1 ml-0.5">
          <Kbd>{hint}</Kbd>
        </span>
      )}
    </Button>
  );
}
