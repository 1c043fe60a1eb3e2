type Fields = Record<string, unknown>;

/** Takes out of a call's arguments what its client put there, and no tool knows. */
export function withoutClientArguments(sent: Fields = {}): { args: Fields; meta: Fields } {
  const {
    // A hook or a plugin can add to the arguments, but not to the call's own `_meta`.
    _meta,
    // Gemini CLI adds this to every tool's schema for its own scheduling, and then passes it on.
    wait_for_previous: _order,
    ...args
  } = sent;
  return { args, meta: typeof _meta === "object" ? { ..._meta } : {} };
}
