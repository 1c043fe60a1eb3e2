// The browser's calendar only writes into the text box. So a half-typed day is a fault, and is never left out.
import type { DateField, TextField } from "@askthread/shared";
import { CalendarDays } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "../../components/button.tsx";
import { locale } from "../../i18n/define-strings.ts";
import type { FieldProps } from "./field-frame.tsx";
import { clockAt, isoOf, momentInWords, timeZone } from "./local-time.ts";
import { t } from "./strings.ts";
import { Text } from "./text.tsx";

function Calendar({ onPick, ...input }: ComponentProps<"input"> & { onPick(text: string): void }) {
  const native = useRef<HTMLInputElement>(null);
  return (
    <span className="absolute top-0.5 right-0.5 flex">
      <Button
        variant="ghost"
        size="sm"
        icon={CalendarDays}
        aria-label={t("calendar")}
        onClick={() => native.current?.showPicker()}
      />
      {/* An iPhone opens its calendar only for a tap on the input itself. */}
      <input
        {...input}
        ref={native}
        aria-hidden
        tabIndex={-1}
        className="pointer-events-none pointer-coarse:pointer-events-auto absolute inset-0 size-full text-lg opacity-0"
        onChange={({ target }) => onPick(target.value.replace("T", " "))}
      />
    </span>
  );
}

export function DateBox(props: FieldProps<TextField>): ReactNode {
  const { min, max } = props.field.standsFor as DateField;
  const day = isoOf(props.field, props.value);
  return (
    <Text
      {...props}
      picker={<Calendar type="date" value={day ?? ""} min={min} max={max} onPick={props.onChange} />}
      caption={day && new Date(day).toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" })}
    />
  );
}

export function DateTimeBox(props: FieldProps<TextField>): ReactNode {
  const { field, value, onChange } = props;
  const moment = isoOf(field, value);
  const clock = moment ? clockAt(moment) : "";
  return (
    <Text
      {...props}
      // A default is shown on the person's clock, but is sent as it came until they edit it.
      value={moment && value === field.initial ? clock.replace("T", " ") : value}
      picker={<Calendar type="datetime-local" value={clock} onPick={onChange} />}
      caption={moment ? momentInWords(moment) : t("inZone", { timeZone })}
    />
  );
}
