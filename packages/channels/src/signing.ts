import { createHmac, hash, timingSafeEqual } from "node:crypto";
import { Refusal } from "@askthread/shared";
import type { CardView } from "./adapter.ts";
import { WORDS } from "./words.ts";

// 132 bits, which leaves room for a command in Telegram's 64 bytes.
const SIGNATURE_LENGTH = 22;

export function sign({ buttonKey }: CardView, command: string): string {
  const signature = createHmac("sha256", buttonKey).update(command).digest("base64url");
  return `${signature.slice(0, SIGNATURE_LENGTH)}${command}`;
}

/** Names what a button was drawn beside, in few enough bytes for its data. */
export const digestOf = (shownWith: unknown): string =>
  hash("sha256", JSON.stringify(shownWith), "base64url").slice(0, SIGNATURE_LENGTH);

export const unknownButton = ({ locale }: Pick<CardView, "locale">) =>
  new Refusal("forbidden", WORDS[locale].unknownButton);

/** The command in a button's data. A client may send any data, so only what this message was given counts. */
export function readSigned(view: CardView, data: string): string {
  const command = data.slice(SIGNATURE_LENGTH);
  const [sent, expected] = [Buffer.from(data), Buffer.from(sign(view, command))];
  if (sent.length !== expected.length || !timingSafeEqual(sent, expected)) throw unknownButton(view);
  return command;
}
