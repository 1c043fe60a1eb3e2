import { idValues, type MultiChoiceField, numbered } from "@askthread/shared";
import { depthsOf, deselect, select } from "@askthread/shared/option-tree";
import { Button } from "../../components/button.tsx";
import { withTheRest } from "../form-keys.ts";
import { FieldGroup, type ListFieldProps } from "./field-frame.tsx";
import { matching } from "./matching.ts";
import { OptionList, OptionRow } from "./option-list.tsx";
import { t } from "./strings.ts";

export function MultiChoice(props: ListFieldProps<MultiChoiceField>) {
  const { field, value, fault, onChange, search, onSearch, children } = props;
  const options = numbered(field.options);
  const shown = matching(options, search);
  const isSearching = shown !== options;
  const all = withTheRest(field, value, shown);
  const selected = idValues(value);
  const isSelected = new Set(selected);
  const shownIds = shown.map(({ id }) => id);
  const shownSelected = shownIds.filter((id) => isSelected.has(id)).length;
  const depths = depthsOf(options);

  const status = [t("selected", { count: selected.length, total: options.length })];
  if (shownSelected < selected.length) status.push(t("hidden", { count: selected.length - shownSelected }));

  const toolbar = (
    <>
      {all && (
        <Button variant="ghost" size="sm" onClick={() => onChange(all)}>
          {t(isSearching ? "selectMatching" : "selectAll", { count: shownIds.length })}
        </Button>
      )}
      <Button variant="ghost" size="sm" onClick={() => onChange(deselect(options, selected, shownIds))}>
        {isSearching ? t("clearMatching", { count: shownSelected }) : t("clear")}
      </Button>
    </>
  );

  return (
    <FieldGroup field={field} fault={fault}>
      <OptionList
        total={options.length}
        shown={shown.length}
        search={search}
        onSearch={onSearch}
        status={status.join(" · ")}
        toolbar={options.length > 1 && toolbar}
      >
        {shown.map((option) => (
          <OptionRow
            key={option.id}
            type="checkbox"
            option={option}
            depth={depths.get(option.id)}
            checked={isSelected.has(option.id)}
            onChange={({ target }) =>
              onChange((target.checked ? select : deselect)(options, selected, [option.id]))
            }
          />
        ))}
      </OptionList>
      {children}
    </FieldGroup>
  );
}
