// A person's key can answer cards, so nothing that works for an agent may save it, use it or pass it on.

/** Told by its prefix, so it takes no server. */
export const isPersonsKey = (key: unknown): boolean => String(key).includes("askthread_user_");

/** Takes a person's key out of this process's environment, and so out of its children's. Says whether it did. */
export function dropPersonsKey(): boolean {
  return isPersonsKey(process.env.ASKTHREAD_API_KEY) && delete process.env.ASKTHREAD_API_KEY;
}
