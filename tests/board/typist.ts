import type { Page } from "playwright-core";
import { cardTitled } from "../support/browser.ts";

const NAMED = { Enter: 13, Escape: 27, Tab: 9, Backspace: 8, F2: 113 };
const MODIFIERS = { Control: 2, Shift: 8 };
const IN_TEXT = { "\n": "Enter", "\u001b": "Escape", "\b": "Backspace" };

export const ESC = "\u001b";

export const focused = (page: Page, title: string) =>
  cardTitled(page, title).and(page.locator(":focus")).waitFor();

/**
 * A keyboard whose keys carry times of their own, 120 ms apart, so that the page hears the same rhythm however
 * busy the machine is.
 */
export async function typistAt(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;

  async function stroke(event) {
    timestamp += 0.12;
    await Promise.all([
      devtools.send("Input.dispatchKeyEvent", {
        type: event.text ? "keyDown" : "rawKeyDown",
        timestamp,
        ...event,
      }),
      devtools.send("Input.dispatchKeyEvent", { ...event, type: "keyUp", timestamp, text: undefined }),
    ]);
  }

  function pressOne(name: string) {
    const [, modifier, key] = /^(?:(Control|Shift)\+)?(.+)$/su.exec(name);
    const isLetter = /^[a-z]$/i.test(key);
    const character = key === "Enter" ? "\r" : key in NAMED ? undefined : key;
    return stroke({
      key,
      code: isLetter ? `Key${key.toUpperCase()}` : undefined,
      text: modifier === "Control" ? undefined : character,
      windowsVirtualKeyCode: NAMED[key] ?? (/^[a-z\d ]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0),
      modifiers: MODIFIERS[modifier] ?? (/^[A-Z]$/.test(key) ? MODIFIERS.Shift : 0),
    });
  }

  async function press(...names: string[]) {
    for (const name of names) await pressOne(name);
  }

  const type = (text: string) => press(...[...text].map((each) => IN_TEXT[each] ?? each));
  const compose = (text: string) =>
    devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });

  return {
    stroke,
    press,
    type,
    compose,
    pause() {
      timestamp += 2;
    },

    /**
     * One phrase through an input method, converted with Space and ended with Enter or Esc. Outside a text
     * field the browser switches the input method off, and the same keys arrive as they are.
     */
    async convert(romaji: string, converted: string, ending: "Enter" | "Escape" = "Enter") {
      const isInField = await page.evaluate(() =>
        document.activeElement.matches("textarea, [type=search], [type=password]"),
      );
      if (!isInField) return press(...romaji, " ", ending);
      for (const text of [romaji.slice(0, 1), romaji, converted]) {
        await stroke({ key: "Process", windowsVirtualKeyCode: 229 });
        await compose(text);
      }
      await stroke({ key: ending, windowsVirtualKeyCode: 229 });
      await (ending === "Enter" ? devtools.send("Input.insertText", { text: converted }) : compose(""));
    },
  };
}
