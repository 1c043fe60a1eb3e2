import type { ComponentProps, ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { Form } from "../components/form.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { DraftNotices } from "../drafts/draft-notices.tsx";

type Props<Values extends Record<string, unknown>> = ComponentProps<typeof DraftField<Values>> & {
  submitLabel: string;
  variant?: "primary";
  /** For a field whose old edit could pass for what is saved. */
  saysRestored?: boolean;
  more?: ReactNode;
};

/** A form of one control, with its button beside it. */
export function LineForm<Values extends Record<string, unknown>>(props: Props<Values>) {
  const { submitLabel, variant, saysRestored, more, className = "", children, ...field } = props;
  const { form } = field;
  return (
    <Form className={`flex flex-col gap-2 ${className}`} onSubmit={form.submit}>
      <DraftField {...field}>
        <div className="flex items-start gap-2">
          <div className="min-w-0 flex-1 has-[select]:flex-none">{children}</div>
          <Button type="submit" variant={variant} busy={form.busy} disabled={form.conflictCount > 0}>
            {submitLabel}
          </Button>
        </div>
      </DraftField>
      {more}
      <DraftNotices form={form} saysRestored={saysRestored} />
    </Form>
  );
}
