import { type ChoiceField, type FormOption, type Numbered, numbered } from "@askthread/shared";
import { useId } from "react";
import { Button } from "../../components/button.tsx";
import { FieldGroup, type ListFieldProps } from "./field-frame.tsx";
import { matching } from "./matching.ts";
import { areBrief, Chip, OptionList, OptionRow } from "./option-list.tsx";
import { t } from "./strings.ts";

export function Choice(props: ListFieldProps<ChoiceField>) {
  const { field, value, fault, onChange, search, onSearch, children } = props;
  const name = useId();
  const options = numbered(field.options);
  const shown = matching(options, search);
  const radio = (option: Numbered<FormOption>) => ({
    name,
    option,
    checked: value === option.id,
    onChange: () => onChange(option.id),
  });
  return (
    <FieldGroup field={field} fault={fault}>
      {areBrief(options) ? (
        <div className="flex flex-wrap gap-1.5">
          {options.map((option) => (
            <Chip key={option.id} {...radio(option)} />
          ))}
        </div>
      ) : (
        <OptionList total={options.length} shown={shown.length} search={search} onSearch={onSearch}>
          {shown.map((option) => (
            <OptionRow key={option.id} type="radio" {...radio(option)} />
          ))}
        </OptionList>
      )}
      {children}
      {field.label && shown.some(({ id }) => id === value) && (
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
