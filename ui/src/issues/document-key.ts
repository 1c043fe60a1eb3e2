/** A document's key as the server spells it. */
export const normalKey = (key: string) => key.trim().toLowerCase();
