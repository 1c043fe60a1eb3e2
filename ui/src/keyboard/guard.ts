// Sees every key before the page does, and stops those that may be prose from acting.
import { useSyncExternalStore } from "react";
import { characterOf, isComposing, isTextField, shortcutOf } from "../components/keys.ts";
import { doubtsEnter, type Hearing, hear, hearInField, mayBeComment, PAUSE_MS } from "./hearing.ts";

export const RESUME_KEY = "F2";

/** What the person is told: that shortcuts are off, or which key a button didn't take. */
type KeyNotice = "off" | "enter" | "enterToSend" | "comment" | "space";

const ANSWER_BUTTON = "[data-submit], [data-answers]";

let hearing: Hearing = {};
let wasG = false;
let refused: KeyNotice | undefined;
let undoSteps: (() => void)[] = [];
const listeners = new Set<() => void>();

function update(next: Hearing, refusal?: KeyNotice) {
  hearing = next;
  refused = refusal;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useKeyNotice = (): KeyNotice | undefined =>
  useSyncExternalStore(subscribe, () => (hearing.isOff ? "off" : refused));

export const useDoubtsEnter = (): boolean => useSyncExternalStore(subscribe, () => doubtsEnter(hearing));

/** Says how to take back what a key did, should it turn out to have begun some prose. */
export function undoIfProse(undo: () => void): void {
  undoSteps.push(undo);
}

/** Whether the latest key came after a G, and so names a page. */
export const followsG = (): boolean => wasG;

/** Whether the latest key was a Ctrl+Enter after text that may have been meant as a comment. */
export const endsComment = (): boolean => refused === "comment";

/** A shortcut that had nothing to act on is more likely a letter. */
export function noteStrayKey(): void {
  update({ ...hearing, mayBeWord: true }, refused);
}

function startAfresh() {
  undoSteps = [];
  update({});
}

function stop(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector);

const doubtsPress = (event: Event) => (isOn(event, "article *") ? doubtsEnter(hearing) : hearing.mayBeWord);

/** Space presses a button as usual, unless that answers a card or the Space may be part of some prose. */
const refusesSpace = (event: Event) =>
  isOn(event, "button") &&
  (isOn(event, ANSWER_BUTTON) || (!isOn(event, "[role=dialog] *") && doubtsEnter(hearing)));

function turnOff() {
  update({ isOff: true });
  for (const undo of undoSteps.splice(0).reverse()) undo();
}

function guardEnter(event: KeyboardEvent) {
  const isChord = event.ctrlKey || event.metaKey;
  if (isTextField(event.target) && !isChord) return;
  if (hearing.isOff) {
    if (!isOn(event, "nav *, form :is(textarea, input), [role=dialog] *")) stop(event);
  } else if (event.repeat) stop(event);
  else if (isChord && isOn(event, "article :not(form *)") && mayBeComment(hearing))
    update({ followsText: true }, "comment");
  else if (isChord) startAfresh();
  else if (isOn(event, "button")) {
    if (!doubtsPress(event)) return startAfresh();
    stop(event);
    update(hearing, isOn(event, "[data-submit]") ? "enterToSend" : "enter");
  }
}

function guardCharacter(event: KeyboardEvent, key: string, afterG: string[]) {
  // A held key would tick and untick. Only those that move may repeat.
  if (hearing.isOff || (event.repeat && !"jk ".includes(key))) return stop(event);
  if (hearing.last && event.timeStamp - hearing.last.at > PAUSE_MS) undoSteps = [];
  wasG = hearing.last?.key === "g";
  const heard = hear(hearing, key, event.timeStamp, afterG);
  if (!heard.isOff) return update(heard);
  stop(event);
  turnOff();
}

function guardKey(event: KeyboardEvent, afterG: string[]) {
  const shortcut = shortcutOf(event);
  const character = characterOf(event);
  if (shortcut) guardCharacter(event, shortcut, afterG);
  // The letters of another script, or of an input method, could be the rest of any word.
  else if (character)
    hearing = hearInField(hearing, /^[ -~]$/.test(event.key) ? character : "…", event.timeStamp);
  else if (isComposing(event)) return;
  else if (event.key === "Enter") guardEnter(event);
  else if (event.key === RESUME_KEY || (event.key === "Tab" && !hearing.isOff)) startAfresh();
  else if (event.key === "Escape") update(hear(hearing, event.key, event.timeStamp));
  else if (event.key === "Backspace" && hearing.last && !isTextField(event.target)) noteStrayKey();

  if (character === " " && refusesSpace(event)) {
    event.preventDefault();
    update(hearing, isOn(event, ANSWER_BUTTON) ? "space" : "enter");
  }
}

/** Text that is pasted on a card was meant for some field, as typed prose is. */
function guardPaste() {
  const focused = document.activeElement;
  if (focused?.closest("[data-card]") && !isTextField(focused)) update({ isOff: true });
}

/** Guards the page's keys until `signal` aborts. `afterG` lists the keys that name a page. */
export function guardKeys(afterG: string[], signal: AbortSignal): void {
  const options = { capture: true, signal };
  addEventListener("keydown", (event) => guardKey(event, afterG), options);
  // Firefox presses a button when Space is let go, whatever became of the key's press.
  addEventListener("keyup", (event) => event.key === " " && refusesSpace(event) && stop(event), options);
  addEventListener("pointerdown", startAfresh, options);
  addEventListener("paste", guardPaste, options);
  addEventListener(
    "input",
    ({ target }) => {
      if (!isTextField(target)) return;
      undoSteps = [];
      const { isOff, opening, mayBeWord } = hearing;
      if (!isOff) hearing = { followsText: true, opening, mayBeWord: opening && mayBeWord };
    },
    options,
  );
}
