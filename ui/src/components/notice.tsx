import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./badge.tsx";
import { errorInWords } from "./error-words.ts";

const ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

type Props = { tone?: Tone; action?: ReactNode; className?: string; children: ReactNode };

export function Notice({ tone = "neutral", action, className, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx(
        "flex flex-wrap items-center gap-2 rounded-lg px-3 py-2 text-sm",
        TONES[tone],
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2">
        <Icon className="mt-0.5" />
        <div className="min-w-0 flex-1">{children}</div>
      </div>
      {action}
    </div>
  );
}

/** Why a request failed; nothing while there is no error. */
export function ErrorNotice({
  error,
  ...rest
}: { error: Error | null } & Pick<Props, "action" | "className">) {
  if (!error) return null;
  return (
    <Notice tone="danger" {...rest}>
      {errorInWords(error)}
    </Notice>
  );
}
