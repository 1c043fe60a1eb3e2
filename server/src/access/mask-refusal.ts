import { maskSecrets } from "@askthread/secrets";
import { Refusal } from "@askthread/shared";

/** Its words may quote what was sent, or a card. A card among its details is already as this caller may see it. */
export const maskRefusal = ({ code, message, details }: Refusal): Refusal =>
  new Refusal(code, maskSecrets(message), details.interaction ? details : maskSecrets(details));
