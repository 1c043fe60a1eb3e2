import { extensionOf, type FormControl, hasOwnWords } from "@askthread/shared";
import { lazy } from "react";
import { Choice } from "./fields/choice.tsx";
import { MultiChoice } from "./fields/multi-choice.tsx";
import { PerItemChoice } from "./fields/per-item-choice.tsx";
import { Text } from "./fields/text.tsx";
import { WIDGETS } from "./fields/widgets.tsx";
import { t } from "./strings.ts";
import type { Answering } from "./use-answering.ts";

const Order = lazy(() => import("./fields/order.tsx"));

const PROGRESS_FROM = 5;

/** One field of the card's form, wired to its draft. */
export function CardField({ answering, field }: { answering: Answering; field: FormControl }) {
  const faults = answering.faults.filter((each) => each.field === field.name);
  const wiring = {
    value: answering.values[field.name],
    fault: faults.find(({ item }) => item === undefined)?.fault,
    onChange: (value: Answering["values"][string]) => answering.setValue(field.name, value),
  };
  const searching = {
    search: answering.searches[field.name],
    onSearch: (text: string) => answering.setSearch(field.name, text),
  };
  const extension = extensionOf(answering.form, field);
  const ownWords = extension && <CardField answering={answering} field={extension} />;
  switch (field.type) {
    case "choice":
      return (
        <Choice field={field} {...wiring} {...searching}>
          {ownWords}
        </Choice>
      );
    case "multi_choice":
      return (
        <MultiChoice field={field} {...wiring} {...searching}>
          {ownWords}
        </MultiChoice>
      );
    case "per_item_choice":
      return (
        <PerItemChoice
          field={field}
          overtaken={answering.overtakenIn(field)}
          itemFaults={new Map(faults.map(({ item, fault }) => [item, fault]))}
          {...wiring}
          {...searching}
        />
      );
    case "order":
      // A disabled fieldset doesn't stop a drag.
      return <Order field={field} readOnly={!answering.mayAnswer || answering.hasApproved} {...wiring} />;
    case "text": {
      const Box = WIDGETS[field.standsFor?.type ?? "text"] ?? Text;
      return <Box field={field} readOnly={answering.isLocked(field)} {...wiring} />;
    }
  }
}

/** The fields that go with the card's first action. Those of other actions appear once one is chosen. */
export function CardFields({ answering }: { answering: Answering }) {
  const { form, values } = answering;
  const fields = form.fields.filter(
    (field) => form.actions[0]?.sends.includes(field.name) && !(field.type === "text" && field.extends),
  );
  if (fields.length === 0) return null;
  const done = fields.filter(
    (field) => values[field.name]?.length || hasOwnWords(form, field, values),
  ).length;
  return (
    <fieldset disabled={!answering.mayAnswer || answering.hasApproved} className="flex flex-col gap-4">
      {fields.map((field) => (
        <CardField key={field.name} answering={answering} field={field} />
      ))}
      {fields.length >= PROGRESS_FROM && (
        <p className="sticky bottom-14 flex items-center gap-3 bg-surface py-2 text-muted text-xs tabular-nums md:bottom-0">
          {t("progress", { done, total: fields.length })}
          <span className="h-1 flex-1 overflow-hidden rounded-full bg-hover">
            <span className="block h-full bg-accent" style={{ width: `${(100 * done) / fields.length}%` }} />
          </span>
        </p>
      )}
    </fieldset>
  );
}
