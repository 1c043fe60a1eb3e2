import { Component, type ReactNode } from "react";
import { sharedEnds } from "./hunks.ts";

/** How much of the text before a caret is looked for, most first. */
const CLUE_LENGTHS = [400, 100, 25, 6];

/** Where a place in a text is once the text has been changed around it. */
export function placeAfterChange(before: string, after: string, place: number): number {
  const { head, tail } = sharedEnds(before, after);
  if (place <= head) return place;
  if (place >= before.length - tail) return place + after.length - before.length;
  for (const length of CLUE_LENGTHS) {
    const start = Math.max(0, place - length);
    const clue = before.slice(start, place);
    const [nearest] = [after.lastIndexOf(clue, start), after.indexOf(clue, start)]
      .filter((at) => at >= 0)
      .sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
    if (nearest !== undefined) return nearest + clue.length;
  }
  return Math.min(place, after.length - tail);
}

type Props = { text: unknown; children: ReactNode };
type Caret = { box: HTMLInputElement | HTMLTextAreaElement; text: string; start: number; end: number };

/**
 * A browser puts the caret at the end of a box whose text is replaced, as by a merge or by another tab.
 * This puts it back. It is a class because no hook can read the page just before it changes.
 */
export class KeepCaret extends Component<Props> {
  override getSnapshotBeforeUpdate({ text }: Props): Caret | null {
    const box = document.activeElement;
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return null;
    const { selectionStart: start, selectionEnd: end } = box;
    // What was typed here is in the box already.
    const willBeReplaced = text !== this.props.text && box.value === text;
    return willBeReplaced && start !== null && end !== null ? { box, text: box.value, start, end } : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, caret: Caret | null) {
    if (!caret) return;
    const { box, text, start, end } = caret;
    box.setSelectionRange(placeAfterChange(text, box.value, start), placeAfterChange(text, box.value, end));
  }

  override render() {
    return this.props.children;
  }
}
