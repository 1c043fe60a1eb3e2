import type { UseMutationResult } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { Button } from "./button.tsx";
import { Dialog, DialogButtons } from "./dialog.tsx";
import { Form } from "./form.tsx";
import { ErrorNotice } from "./notice.tsx";

type Write = Pick<UseMutationResult<unknown, Error, void>, "mutate" | "error" | "isPending">;
type Props = ComponentProps<typeof Dialog> & { write: Write; submitLabel: string };

/** A dialog of fields, which closes once its write has succeeded. */
export function FormDialog({ write, submitLabel, children, ...dialog }: Props) {
  return (
    <Dialog {...dialog}>
      <Form onSubmit={() => write.mutate(undefined, { onSuccess: dialog.onClose })}>
        {children}
        <ErrorNotice error={write.error} />
        <DialogButtons>
          <Button type="submit" variant="primary" busy={write.isPending}>
            {submitLabel}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
