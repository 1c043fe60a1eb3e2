import {
  type AnyInteraction,
  answeredValues,
  type FormControl,
  type FormOption,
  type FormValues,
  formAsAsked,
  idValues,
  type OrderField,
  type PerItemChoiceField,
  type TextField,
  takenActionOf,
  textValue,
} from "@askthread/shared";
import { depthsOf } from "@askthread/shared/option-tree";
import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../components/badge.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { Scrollable } from "../components/scrollable.tsx";
import { locale } from "../i18n/define-strings.ts";
import { FieldHeading } from "./fields/field-frame.tsx";
import { isoOf, momentInWords } from "./fields/local-time.ts";
import { areBrief, OptionExtras, OptionText, SEARCH_FROM } from "./fields/option-list.tsx";
import { t } from "./settled-strings.ts";

const DEEPEST_INDENT = 6;

const ChosenMark = () => <Check role="img" aria-label={t("chosen")} className="size-3.5" />;

/** Short choices side by side, such as a scale's steps. */
function Chips({ options, chosen }: { options: FormOption[]; chosen: string[] }) {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {options.map(({ id, label }) => (
        <li key={id} className="flex min-w-0">
          <Badge tone={chosen.includes(id) ? "accent" : "neutral"} className="px-2 py-0.5 text-sm">
            {chosen.includes(id) && <ChosenMark />}
            {label}
          </Badge>
        </li>
      ))}
    </ul>
  );
}

function Rows({ children }: { children: ReactNode[] }) {
  const rows = <ul className="divide-y">{children}</ul>;
  return (
    <div className="overflow-hidden rounded-lg border">
      {children.length < SEARCH_FROM ? rows : <Scrollable className="max-h-96">{rows}</Scrollable>}
    </div>
  );
}

const Described = ({ option }: { option: FormOption }) => (
  <div className="min-w-0 flex-1">
    <OptionText option={option} />
    <OptionExtras option={option} />
  </div>
);

function Options({ options, chosen }: { options: FormOption[]; chosen: string[] }) {
  if (areBrief(options)) return <Chips options={options} chosen={chosen} />;
  const depths = depthsOf(options);
  return (
    <Rows>
      {options.map((option) => (
        <li
          key={option.id}
          className={clsx("flex gap-2 py-1.5 pr-3", chosen.includes(option.id) && "bg-accent-soft/60")}
          style={{ paddingLeft: `${0.75 + Math.min(depths.get(option.id) ?? 0, DEEPEST_INDENT)}rem` }}
        >
          <span className="mt-1 w-3.5 shrink-0 text-accent-ink">
            {chosen.includes(option.id) && <ChosenMark />}
          </span>
          <Described option={option} />
        </li>
      ))}
    </Rows>
  );
}

/** The options in their places, or as they were asked if nobody gave them any. */
function Places({ field: { options }, ids }: { field: OrderField; ids: string[] }) {
  const placeOf = ({ id }: FormOption) => ids.indexOf(id) + 1;
  return (
    <Rows>
      {options
        .toSorted((one, other) => placeOf(one) - placeOf(other))
        .map((option) => (
          <li key={option.id} className="flex items-start gap-2.5 px-3 py-1.5">
            {placeOf(option) > 0 && (
              <Badge tone="accent" className="mt-0.5 w-7 justify-center">
                {placeOf(option)}
              </Badge>
            )}
            <Described option={option} />
          </li>
        ))}
    </Rows>
  );
}

function Items({ field }: { field: PerItemChoiceField }) {
  const saved = new Map(field.saved.map((each) => [each.id, each]));
  return (
    <Rows>
      {field.items.map((item) => {
        const { choice, reason } = saved.get(item.id) ?? {};
        return (
          <li key={item.id} className="flex flex-wrap items-start gap-x-3 gap-y-1 px-3 py-2 *:first:basis-48">
            <OptionText option={item} />
            {choice ? <Chips options={field.choices} chosen={[choice]} /> : <Badge>{t("undecided")}</Badge>}
            <OptionExtras option={item} className="w-full" />
            {reason && (
              <p className="w-full whitespace-pre-wrap border-line-strong border-l-2 pl-2.5 text-sm">
                <span className="mr-2 text-muted">{field.reasonLabel}</span>
                <span>{reason}</span>
              </p>
            )}
          </li>
        );
      })}
    </Rows>
  );
}

function Words({ field: { initial, short }, text }: { field: TextField; text?: string }) {
  if (!initial || short) {
    if (!text) return <p className="text-muted text-sm">{t("unanswered")}</p>;
    return <p className="whitespace-pre-wrap rounded-lg bg-accent-soft/60 px-3 py-1.5">{text}</p>;
  }
  const version = (label: string, words: string) => (
    <div>
      <p className="mb-1 text-muted text-xs">{label}</p>
      <CopyBox label={label} text={words} />
    </div>
  );
  return (
    <>
      {text !== initial && version(t("draft"), initial)}
      {text !== undefined && version(t("finalText"), text)}
    </>
  );
}

function Field({ field, value }: { field: FormControl; value: FormValues[string] }) {
  // `Words` heads a draft with this word itself.
  const isSaidAgain = field.type === "text" && field.initial && !field.short && field.label === t("draft");
  const moment = field.standsFor?.type === "date_time" && isoOf(field, value);
  return (
    <div className="flex flex-col gap-1.5">
      {field.label && !isSaidAgain && (
        <div>
          <FieldHeading field={field} />
        </div>
      )}
      {(field.type === "choice" || field.type === "multi_choice") && (
        <Options options={field.options} chosen={idValues(value)} />
      )}
      {field.type === "order" && <Places field={field} ids={idValues(value)} />}
      {field.type === "per_item_choice" && <Items field={field} />}
      {field.type === "text" && <Words field={field} text={textValue(value)} />}
      {moment && <p className="text-muted text-xs">{momentInWords(moment)}</p>}
    </div>
  );
}

/** A settled card's form as it was asked, with what was chosen marked. */
export default function SettledForm({ card }: { card: AnyInteraction }): ReactNode {
  const form = formAsAsked(card, locale);
  const { fields, actions } = form;
  const values = answeredValues(card);
  // An unused box for one's own words asked nothing of its own.
  const asked = fields.filter(
    (field) => actions[0]?.sends.includes(field.name) && !("extends" in field && !values[field.name]),
  );
  const taken = takenActionOf(card, form);
  return (
    <>
      {asked.map((field) => (
        <Field key={field.name} field={field} value={values[field.name]} />
      ))}
      {actions.length > 1 && (
        <div className="flex flex-wrap items-center gap-2 text-muted text-xs">
          {t("choices")}
          <Chips
            options={actions.map(({ action, label }) => ({ id: action, label }))}
            chosen={idValues(taken?.action)}
          />
        </div>
      )}
    </>
  );
}
