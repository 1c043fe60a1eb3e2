import type { ComponentProps } from "react";
import { Button } from "../components/button.tsx";
import { Dialog, DialogButtons } from "../components/dialog.tsx";
import { Form } from "../components/form.tsx";
import { DraftNotices } from "./draft-notices.tsx";
import type { FormState } from "./use-form.ts";

type Props = ComponentProps<typeof Dialog> & { form: Omit<FormState, "set">; submitLabel: string };

/**
 * A form in a dialog. Cancel discards the draft, and any other way out keeps it. Close it in `onDone`.
 * It stays during a save, or a failure would have nowhere to show.
 */
export function FormDialog({ form, submitLabel, children, onClose, ...dialog }: Props) {
  return (
    <Dialog {...dialog} onClose={() => form.busy || onClose()} staysOnOutsideClick>
      <Form onSubmit={form.submit}>
        {children}
        <DraftNotices form={form} saysRestored />
        <DialogButtons onCancel={form.discard} busy={form.busy}>
          <Button type="submit" variant="primary" busy={form.busy} disabled={form.conflictCount > 0}>
            {submitLabel}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
