import type { ChoiceField, FormOption } from "@askthread/shared";
import { useId } from "react";
import { Button } from "../../components/button.tsx";
import { FieldGroup, type ListFieldProps } from "./field-frame.tsx";
import { matching } from "./matching.ts";
import { areBrief, Chip, numbersOf, OptionList, OptionRow } from "./option-list.tsx";
import { t } from "./strings.ts";

export function Choice(props: ListFieldProps<ChoiceField>) {
  const { field, value, fault, onChange, search, onSearch, children } = props;
  const name = useId();
  const shown = matching(field.options, search);
  const numbers = numbersOf(field.options);
  const radio = (option: FormOption) => ({
    name,
    option,
    number: numbers.get(option.id),
    checked: value === option.id,
    onChange: () => onChange(option.id),
  });
  return (
    <FieldGroup field={field} fault={fault}>
      {areBrief(field.options) ? (
        <div className="flex flex-wrap gap-1.5">
          {field.options.map((option) => (
            <Chip key={option.id} {...radio(option)} />
          ))}
        </div>
      ) : (
        <OptionList total={field.options.length} shown={shown.length} search={search} onSearch={onSearch}>
          {shown.map((option) => (
            <OptionRow key={option.id} type="radio" {...radio(option)} />
          ))}
        </OptionList>
      )}
      {children}
      {value && field.label && (
        // Out of the tab order, so that Tab goes straight on. Pressing the chosen digit again does the same.
        <Button
          variant="ghost"
          size="sm"
          tabIndex={-1}
          className="absolute right-0 bottom-full mb-0.5 in-data-[card=settled]:hidden"
          onClick={() => onChange(undefined)}
        >
          {t("clear")}
        </Button>
      )}
    </FieldGroup>
  );
}
