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
  const cleared = deselect(options, selected, shownIds);
  // In a tree, an option goes with its parent and comes with its child, whether or not the search shows it.
  const hiddenSelected = selected.length - shownSelected;
  const alsoSelected = idValues(all).length - shownIds.length - hiddenSelected;
  const alsoCleared = hiddenSelected - cleared.length;
  const depths = depthsOf(options);

  const status = [t("selected", { count: selected.length, total: options.length })];
  if (hiddenSelected > 0) status.push(t("hidden", { count: hiddenSelected }));

  const toolbar = (
    <>
      {all && (
        <Button variant="ghost" size="sm" onClick={() => onChange(all)}>
          {t(isSearching ? "selectMatching" : "selectAll", { count: shownIds.length })}
          {alsoSelected > 0 && t("andAbove", { count: alsoSelected })}
        </Button>
      )}
      <Button variant="ghost" size="sm" onClick={() => onChange(cleared)}>
        {isSearching ? t("clearMatching", { count: shownSelected }) : t("clear")}
        {alsoCleared > 0 && t("andBelow", { count: alsoCleared })}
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
