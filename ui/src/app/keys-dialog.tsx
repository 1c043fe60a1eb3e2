import { Kbd } from "../components/badge.tsx";
import { Dialog } from "../components/dialog.tsx";
import { SUBMIT_KEYS } from "../components/keys.ts";
import { locale } from "../i18n/define-strings.ts";
import { RESUME_KEY } from "../keyboard/guard.ts";
import { NAVIGATION } from "./pages.ts";
import { t } from "./strings.ts";

type Shortcut = [meaning: string, ...keys: string[]];

const ON_A_CARD: Shortcut[] = [
  [t("keyAccept"), "A", "↵"],
  [t("keyReject"), "R"],
  [t("keyChoose"), "0–9"],
  [t("keyAll"), "E"],
  [t("keyField"), "Tab"],
  [t("keyNote"), "N"],
  [t("keyAsk"), "Q"],
  [t("keySubmit"), SUBMIT_KEYS],
  [t("keyLeave"), "Esc"],
  [t("keyOpen"), "O"],
];

const ANYWHERE: Shortcut[] = [
  [t("keyMove"), "J", "K"],
  [t("keySearch"), "/"],
  ...NAVIGATION.flatMap(({ key, label }): Shortcut[] =>
    key ? [[label[locale], "G", key.toUpperCase()]] : [],
  ),
  [t("keyResume"), RESUME_KEY],
  [t("keyList"), "?"],
];

function Shortcuts({ title, shortcuts }: { title: string; shortcuts: Shortcut[] }) {
  return (
    <section>
      <h3 className="mb-1 font-medium text-muted text-xs">{title}</h3>
      <dl className="divide-y text-sm">
        {shortcuts.map(([meaning, ...keys]) => (
          <div key={meaning} className="flex items-center justify-between gap-4 py-1.5">
            <dt>{meaning}</dt>
            <dd className="flex gap-1 text-muted">
              {keys.map((key) => (
                <Kbd key={key}>{key}</Kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export default function KeysDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog wide title={t("keys")} onClose={onClose}>
      <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
        <Shortcuts title={t("keysCard")} shortcuts={ON_A_CARD} />
        <Shortcuts title={t("keysAnywhere")} shortcuts={ANYWHERE} />
      </div>
      <p className="text-muted text-sm">{t("keysHelp")}</p>
    </Dialog>
  );
}
