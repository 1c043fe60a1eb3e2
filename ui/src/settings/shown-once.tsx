import { useEffect, useState } from "react";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { Notice } from "../components/notice.tsx";
import { defineStrings } from "../i18n/define-strings.ts";

const t = defineStrings("shownOnce", { en: { hide: "Hide", new: "New" }, ja: { hide: "隠す", new: "新規" } });

/** `id` is that of the key or invitation. `note` says which one it is. */
type Secret = { id: string; text: string; note: string };

/** Secrets that can't be read again, newest first. Each stays until it is hidden, or leaves `inUse`. */
export function useShownOnce(inUse: { id: string }[] = []) {
  const [held, setHeld] = useState<(Secret & { wasListed?: boolean })[]>([]);
  const isListed = ({ id }: Secret) => inUse.some((each) => each.id === id);
  // A list that was read before the secret was made says nothing about it.
  useEffect(() => {
    if (!held.some((each) => !each.wasListed && isListed(each))) return;
    setHeld((all) => all.map((each) => (isListed(each) ? { ...each, wasListed: true } : each)));
  });
  const without = (id: string, all: typeof held) => all.filter((each) => each.id !== id);
  return {
    shown: held.filter((each) => !each.wasListed || isListed(each)),
    show: (secret: Secret) => setHeld((all) => [secret, ...without(secret.id, all)]),
    hide: (id: string) => setHeld((all) => without(id, all)),
  };
}

export type Secrets = ReturnType<typeof useShownOnce>;

/** Marks the row of a secret that is on screen, which may look just like the old one that is to be revoked. */
export const NewMark = ({ secrets, id }: { secrets: Secrets; id: string }) =>
  secrets.shown.some((each) => each.id === id) && <Badge tone="success">{t("new")}</Badge>;

export function ShownOnce({ secrets, label }: { secrets: Secrets; label: string }) {
  return secrets.shown.map(({ id, text, note }) => (
    <div key={id} className="flex flex-col gap-1">
      <Notice
        tone="success"
        action={
          // The next secret's button takes this one's place, under the second click of a double click.
          <Button size="sm" busy={false} onClick={() => secrets.hide(id)}>
            {t("hide")}
          </Button>
        }
      >
        {note}
      </Notice>
      <CopyBox label={label} text={text} />
    </div>
  ));
}
