// What a hook adds to a Codex conversation, so that its rollout has a plan that a script has set.
// This imports nothing, since the hook must start quickly.
export const PLAN_NOTE = "A script set the plan: ";

export const notePlan = ({ plan }: { plan: unknown }): string => PLAN_NOTE + JSON.stringify({ plan });
