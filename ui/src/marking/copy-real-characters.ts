import { characterOfMark, HIDDEN_MARK } from "@askthread/shared/text";

/** For the `copy` event: a selection is copied with its real characters in place of their marks. */
export function copyRealCharacters(event: ClipboardEvent): void {
  const selection = getSelection();
  const marks = [...document.querySelectorAll<HTMLElement>("[data-mark]")].filter((mark) =>
    selection?.containsNode(mark, true),
  );
  if (marks.length === 0) return;
  const text = String(selection).replace(new RegExp(HIDDEN_MARK, "g"), (name) => {
    const mark = marks[0]?.textContent === name ? marks.shift() : undefined;
    return mark?.dataset.mark === "real" ? characterOfMark(name) : name;
  });
  event.clipboardData?.setData("text/plain", text);
  event.preventDefault();
}
