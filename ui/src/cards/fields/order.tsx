import { idValues, type OrderField } from "@askthread/shared";
import { closestCenter, DndContext, MouseSensor, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import clsx from "clsx";
import { GripVertical } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../components/button.tsx";
import { Select } from "../../components/form.tsx";
import { defineStrings } from "../../i18n/define-strings.ts";
import { FieldGroup, type FieldProps } from "./field-frame.tsx";
import { OptionExtras, OptionText } from "./option-list.tsx";

const t = defineStrings("order", {
  en: {
    help: "Drag an option by its handle, or choose its place.",
    keys: "On a handle, ↑, ↓, Home and End go to another option, and with Shift they move this one.",
    placeOf: "Place of {{option}}",
    move: "Move {{option}}",
    placed: "{{option}} is number {{place}} of {{total}}.",
  },
  ja: {
    help: "つまみをドラッグするか、順位を選んでください。",
    keys: "つまみの上では、↑、↓、Home、Endでほかの項目に移り、Shiftと一緒に押すと項目を動かせます。",
    placeOf: "{{option}}の順位",
    move: "{{option}}を移動",
    placed: "{{option}}は{{total}}件中{{place}}位です。",
  },
});

/** A click that slips is no drag. */
const DRAG = { activationConstraint: { distance: 4 } };

// The library speaks only of drags, in English and by id. `Order` announces a move however it was made.
const silent = () => undefined;
const announcements = { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent };

const isOn = ({ target }: SyntheticEvent, part: string) => (target as Element).closest(part);

/** A drag draws every row again at each step, but not what the rows hold. */
function Row({ id, children }: { id: string; children: ReactNode }) {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={clsx(
        "relative flex flex-wrap items-start rounded-lg border bg-surface p-1 motion-reduce:transition-none!",
        isDragging && "z-10 border-accent shadow-card",
      )}
      // A mouse may drag the label too. A finger there scrolls the page.
      onMouseDown={(event) => isOn(event, "[data-handle], [data-label]") && listeners?.onMouseDown?.(event)}
      onTouchStart={(event) => isOn(event, "[data-handle]") && listeners?.onTouchStart?.(event)}
    >
      {children}
    </li>
  );
}

export default function Order({
  field,
  value,
  fault,
  onChange,
  readOnly,
}: FieldProps<OrderField>): ReactNode {
  const ids = idValues(value);
  const options = ids.flatMap((id) => field.options.find((option) => option.id === id) ?? []);
  const list = useRef<HTMLOListElement>(null);
  const helpId = useId();
  const [tabStop, setTabStop] = useState(0);
  const [announced, announce] = useState("");
  const sensors = useSensors(useSensor(MouseSensor, DRAG), useSensor(TouchSensor, DRAG));
  const places = ids.map((_id, index) => (
    <option key={index} value={String(index)}>
      {index + 1}
    </option>
  ));

  function goTo(index: number) {
    const handle = list.current?.querySelectorAll<HTMLElement>("[data-handle]")[index];
    setTabStop(index);
    handle?.focus({ preventScroll: true });
    // Focusing wouldn't scroll to a handle that moved while it had the focus.
    handle?.scrollIntoView({ block: "nearest" });
  }

  function move(from: number, to: number) {
    if (from !== to) onChange(arrayMove(ids, from, to));
    announce(t("placed", { option: options[from]?.label ?? "", place: to + 1, total: ids.length }));
  }

  function moveAndFollow(from: number, to: number) {
    flushSync(() => move(from, to));
    goTo(to);
  }

  function pressKey(event: KeyboardEvent, from: number) {
    const last = ids.length - 1;
    const to = { ArrowUp: Math.max(from - 1, 0), ArrowDown: Math.min(from + 1, last), Home: 0, End: last }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    if (event.shiftKey) moveAndFollow(from, to);
    else goTo(to);
  }

  return (
    <FieldGroup field={field} fault={fault}>
      <p id={helpId} className="mb-1.5 text-muted text-xs">
        {t("help")} <span className="pointer-coarse:hidden">{t("keys")}</span>
      </p>
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements, container: document.body }}
        onDragEnd={({ active, over }) => over && move(ids.indexOf(`${active.id}`), ids.indexOf(`${over.id}`))}
      >
        <SortableContext items={ids} strategy={verticalListSortingStrategy} disabled={readOnly}>
          <ol ref={list} className="flex flex-col gap-1 in-data-[card=settled]:pointer-events-none">
            {options.map((option, index) => (
              <Row key={option.id} id={option.id}>
                <Select
                  aria-label={t("placeOf", { option: option.label })}
                  tabIndex={-1}
                  className="w-16 tabular-nums"
                  value={String(index)}
                  onValue={(place) => moveAndFollow(index, Number(place))}
                >
                  {places}
                </Select>
                <div data-label className="flex min-w-0 flex-1 cursor-grab px-2.5 pointer-coarse:py-2 py-1">
                  <OptionText option={option} />
                </div>
                <Button
                  variant="ghost"
                  icon={GripVertical}
                  data-handle
                  aria-label={t("move", { option: option.label })}
                  aria-describedby={helpId}
                  tabIndex={index === tabStop ? 0 : -1}
                  className="cursor-grab touch-none"
                  onFocus={() => setTabStop(index)}
                  onKeyDown={(event) => pressKey(event, index)}
                />
                <OptionExtras option={option} className="w-full pr-2 pb-1 pl-18.5" />
              </Row>
            ))}
          </ol>
        </SortableContext>
      </DndContext>
      <p aria-live="assertive" className="sr-only">
        {announced}
      </p>
    </FieldGroup>
  );
}
