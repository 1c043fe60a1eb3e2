import type { FormAction } from "@askthread/shared";
import { type KeyboardEvent, use, useEffect, useImperativeHandle, useRef } from "react";
import { flushSync } from "react-dom";
import { characterOf, isComposing, isSubmitKey, isTextField } from "../components/keys.ts";
import { endsComment, undoIfProse } from "../keyboard/guard.ts";
import { CardKeys } from "./card-keys.ts";
import { cardAround, focusPlace, placeAround } from "./focus.ts";
import { type Cursor, pressKey } from "./form-keys.ts";
import type { Answering } from "./use-answering.ts";

/** What the card's buttons do. */
export type Controls = {
  /** The action whose button is on the screen. */
  offered?: FormAction;
  isPreviewed: boolean;
  preview(): void;
  /** Shows what would be sent, and moves to the button that sends it. */
  arm(): void;
  submit(action: FormAction): void;
  begin(action: FormAction): void;
  goBack(): void;
  addNote(): void;
};

const resting = ({ place, isPastEnd }: Cursor): Cursor => ({ place, isPastEnd });

const MODIFIERS = ["Shift", "Control", "Meta", "Alt", "CapsLock"];

/** Joins the keys of a card that can be answered to its form and its buttons. No single key sends. */
export function useFormKeys(answering: Answering, controls: Controls | undefined): void {
  const cursor = useRef<Cursor>({});
  const { form, step, busy } = answering;
  // What is left after a partial answer is taken from the top.
  useEffect(() => {
    if (busy) cursor.current = {};
  }, [busy]);

  function actOnForm(event: KeyboardEvent, key: string, { arm, preview }: Controls): boolean {
    const effect =
      !step &&
      !answering.hasApproved &&
      pressKey({ ...answering, cursor: cursor.current }, key, event.timeStamp);
    cursor.current = effect ? effect.cursor : resting(cursor.current);
    if (!effect) return false;
    const { change } = effect;
    flushSync(() => {
      if (change) answering.setValue(change.name, change.value);
      preview();
    });
    if (effect.cursor.place) focusPlace(cardAround(event.currentTarget), effect.cursor.place);
    else arm();
    return true;
  }

  function send(focused: Element, { offered, isPreviewed, arm, submit }: Controls) {
    if (!offered) return;
    // From the note of a rejection, or from another button, the person may have some other action in mind.
    const isInForm = isTextField(focused) || (isPreviewed && !focused.matches("button"));
    const isAtAction = focused.matches("[data-submit], [data-step] *") || (!step && isInForm);
    const isUnseen = !isPreviewed && answering.shifts.inOtherTab > 0;
    if (isAtAction && !isUnseen && !endsComment()) submit(offered);
    else arm();
  }

  function press(key: string, { offered, arm, begin, addNote, preview }: Controls): boolean {
    const rejection = form.actions.slice(1).find(({ tone }) => tone === "danger");
    if (key === "n") addNote();
    else if (key === "a" && offered && !step) arm();
    else if (key === "r" && rejection) begin(rejection);
    else return false;
    preview();
    return true;
  }

  /** The cursor follows the focus, however that was moved, and stays put while the card itself has it. */
  function follow(focused: Element) {
    const place = placeAround(focused);
    const { place: known } = cursor.current;
    const isOwn = form.actions[0]?.sends.includes(place?.field ?? "");
    if (isOwn && (place?.field !== known?.field || place?.item !== known?.item)) cursor.current = { place };
  }

  function handle(event: KeyboardEvent, shortcut?: string): boolean {
    const { target: focused, currentTarget: card, nativeEvent } = event;
    if (!controls || !(focused instanceof Element) || MODIFIERS.includes(event.key)) return false;
    if (busy) return Boolean(shortcut && "aenr0123456789".includes(shortcut));
    follow(focused);

    const { place, isStepping } = cursor.current;
    const isInText = isTextField(focused);
    const isAtOwedReason = isStepping && place?.isText && focused.matches("textarea:placeholder-shown");
    const character = characterOf(nativeEvent);
    const key = isAtOwedReason && /^\d$/.test(character ?? "") ? character : shortcut;
    if (key) {
      undoIfProse(() => {
        answering.restore();
        cursor.current = {};
        if (card.contains(document.activeElement)) cardAround(card)?.focus({ preventScroll: true });
      });
      if (actOnForm(event, key, controls) || press(key, controls)) return true;
      if (!isInText && key !== " ") return false;
    }
    const isStep = event.key === "Tab" && !event.shiftKey && (!isInText || isAtOwedReason);
    if (isStep && actOnForm(event, "Tab", controls)) return true;
    cursor.current = resting(cursor.current);

    if (isSubmitKey(event)) {
      // Not on the card itself, which is where the focus lands after an answer.
      if (focused !== card) send(focused, controls);
      return true;
    }
    if (event.key === "Escape" && step && !isComposing(nativeEvent)) controls.goBack();
    else if (focused !== card) controls.preview();
    return false;
  }

  useImperativeHandle(use(CardKeys), () => handle);
}
