import { createContext, type KeyboardEvent, type RefObject } from "react";

/** Takes a key that was pressed in the card, and says whether it had a use for it. */
export type KeyHandler = (event: KeyboardEvent, shortcut?: string) => boolean;

/** The card's frame hears the keys, and its actions, which know the form as the kind draws it, act on them. */
export const CardKeys = createContext<RefObject<KeyHandler | null> | null>(null);
