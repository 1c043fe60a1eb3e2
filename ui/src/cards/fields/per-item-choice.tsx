import {
  asksReason,
  type Fault,
  type FormOption,
  type ItemChoice,
  itemValues,
  numbered,
  type PerItemChoiceField,
} from "@askthread/shared";
import clsx from "clsx";
import { Lock } from "lucide-react";
import { useId, useState } from "react";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Textarea } from "../../components/form.tsx";
import { useSession } from "../../session/session.ts";
import { withTheRest } from "../form-keys.ts";
import { FaultText, FieldGroup, type ListFieldProps } from "./field-frame.tsx";
import { matching } from "./matching.ts";
import { Chip, OptionExtras, OptionList, OptionText, SEARCH_FROM } from "./option-list.tsx";
import { t } from "./strings.ts";

type ItemProps = {
  field: PerItemChoiceField;
  item: FormOption;
  given?: ItemChoice;
  saved?: ItemChoice;
  fault?: Fault;
  onChange(given: ItemChoice): void;
};

/** One component whether open or saved, so that its reason outlives a colleague's verdict on it. */
function Item({ field, item, given, saved, fault, onChange }: ItemProps) {
  const name = useId();
  const { me } = useSession();
  const [isWriting, setWriting] = useState(false);
  const isAsked = asksReason(field, given?.choice);
  // A reason typed for another choice stays in sight, because it is sent.
  const showsReason = given && (saved ? isWriting || given.reason : isAsked || given.reason !== undefined);
  const savedChoice = field.choices.find(({ id }) => id === saved?.choice)?.label ?? saved?.choice;
  return (
    <fieldset
      data-item={item.id}
      data-invalid={fault && ""}
      aria-label={item.label}
      // A keyboard must be able to scroll a list of saved rows.
      tabIndex={saved && 0}
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3 py-2 -outline-offset-2 *:first:basis-48",
        saved ? "text-muted" : "focus-within:bg-subtle",
      )}
    >
      <OptionText option={item} />
      {savedChoice ? (
        <Badge icon={Lock}>{t("saved", { choice: savedChoice })}</Badge>
      ) : (
        <div className="flex flex-wrap gap-1">
          {numbered(field.choices).map((choice) => (
            <Chip
              key={choice.id}
              name={name}
              option={choice}
              checked={given?.choice === choice.id}
              onChange={() => onChange({ ...given, id: item.id, choice: choice.id })}
            />
          ))}
        </div>
      )}
      <OptionExtras option={item} className="w-full" />
      {saved?.reason && <p className="w-full whitespace-pre-wrap text-sm">{saved.reason}</p>}
      {showsReason && (
        <Textarea
          rows={1}
          aria-label={`${field.reasonLabel}: ${item.label}`}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && `${name}-fault`}
          placeholder={field.reasonLabel}
          value={given.reason ?? ""}
          onValue={(reason) => onChange({ ...given, reason })}
          onFocus={() => setWriting(true)}
          onBlur={() => setWriting(false)}
        />
      )}
      <FaultText id={`${name}-fault`} fault={fault} className="w-full" />
      {showsReason && saved && (
        <p role="status" className="w-full text-sm text-warning">
          {t(field.savedBy?.[item.id] === me.id ? "decidedByYou" : "decidedMeanwhile")}
        </p>
      )}
    </fieldset>
  );
}

type Props = ListFieldProps<PerItemChoiceField> & {
  /** What the person had entered for items that someone has saved since. */
  overtaken: ItemChoice[];
  /** By the item's id. */
  itemFaults: Map<string | undefined, Fault>;
};

export function PerItemChoice(props: Props) {
  const { field, value, overtaken, fault, itemFaults, onChange, search, onSearch } = props;
  const shown = matching(field.items, search);
  const open = itemValues(value);
  const given = new Map([...open, ...overtaken].map((each) => [each.id, each]));
  const saved = new Map(field.saved.map((each) => [each.id, each]));
  const rest = shown.filter(({ id }) => !given.has(id) && !saved.has(id));
  const bulk = field.choices.find(({ id }) => id === field.bulkChoice);
  const isSearching = shown !== field.items;
  const shownIds = new Set(shown.map(({ id }) => id));
  const hidden = open.filter(({ id }) => !shownIds.has(id));
  const status = [t("decided", { count: open.length + saved.size, total: field.items.length })];
  if (hidden.length > 0) status.push(t("unsavedHidden", { count: hidden.length }));

  const toolbar = (
    <>
      {bulk && (
        <Button variant="ghost" size="sm" onClick={() => onChange(withTheRest(field, value, shown))}>
          {t(isSearching ? "theMatching" : "theRest", { choice: bulk.label, count: rest.length })}
        </Button>
      )}
      <Button variant="ghost" size="sm" onClick={() => onChange(hidden)}>
        {isSearching ? t("clearMatching", { count: open.length - hidden.length }) : t("clear")}
      </Button>
    </>
  );

  return (
    <FieldGroup field={field} fault={fault}>
      <OptionList
        total={field.items.length}
        shown={shown.length}
        search={search}
        onSearch={onSearch}
        status={status.join(" · ")}
        toolbar={toolbar}
      >
        {shown.map((item) => (
          <Item
            key={item.id}
            field={field}
            item={item}
            given={given.get(item.id)}
            saved={saved.get(item.id)}
            fault={itemFaults.get(item.id)}
            onChange={(change) => onChange([...new Map(given).set(item.id, change).values()])}
          />
        ))}
      </OptionList>
      {field.partial && field.items.length >= SEARCH_FROM && (
        <p className="mt-1.5 text-muted text-xs">{t("partial")}</p>
      )}
    </FieldGroup>
  );
}
