import { type ErrorCode, Refusal } from "@askthread/shared";

const REFUSALS = {
  no_attempt: [
    "unauthorized",
    "This sign-in began in another browser or too long ago, or another tab began a newer one. Start again.",
  ],
  denied: ["forbidden", "The sign-in was cancelled or refused at the provider."],
  stranger: [
    "forbidden",
    "This account isn't a member here. Ask an owner for an invitation. If you are a member already, sign in with a link once, and connect the account in Settings.",
  ],
  removed: ["forbidden", "You are no longer a member here. Ask an owner for a new invitation."],
  taken: [
    "conflict",
    "This account is connected to another person here. Sign in with it, and disconnect it in Settings first.",
  ],
  bound: [
    "forbidden",
    "You can't disconnect or replace your account on your own. Sign in with a link from `askthread login --person NAME`, which whoever runs the server can get you, and do it there.",
  ],
} satisfies Record<string, [ErrorCode, string]>;

/** `details.reason` lets the board say it in the person's language. */
export function refuse(reason: keyof typeof REFUSALS): Refusal {
  const [code, message] = REFUSALS[reason];
  return new Refusal(code, message, { reason });
}
