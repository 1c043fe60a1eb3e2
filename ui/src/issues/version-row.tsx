import { ChevronDown, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Segmented } from "../components/segmented.tsx";
import { TextDiff } from "../components/text-diff.tsx";
import { defineStrings } from "../i18n/define-strings.ts";
import { Markdown } from "../markdown/markdown.tsx";

const t = defineStrings("versions", {
  en: {
    show: "Show",
    changes: "Changes",
    titleChanged: "The title changed from “{{before}}” to “{{after}}”.",
    untitled: "(none)",
  },
  ja: {
    show: "表示内容",
    changes: "変更点",
    titleChanged: "タイトルが「{{before}}」から「{{after}}」に変わりました。",
    untitled: "（なし）",
  },
});

export type TitledText = { title: string | null; body: string };

function WholeText({ title, body }: TitledText) {
  return (
    <div className="p-4">
      {title && <p className="mb-3 border-b pb-2 font-semibold">{title}</p>}
      <Markdown text={body} />
    </div>
  );
}

export function Changes({ before, after }: { before: TitledText; after: TitledText }) {
  return (
    <>
      {before.title !== after.title && (
        <p className="border-b p-3 text-sm">
          {t("titleChanged", { before: before.title ?? t("untitled"), after: after.title ?? t("untitled") })}
        </p>
      )}
      <TextDiff before={before.body} after={after.body} />
    </>
  );
}

type Props = {
  title: ReactNode;
  help: ReactNode;
  action?: ReactNode;
  startsOpen: boolean;
  /** A first version has none. */
  changes?: ReactNode;
  whole: TitledText;
  wholeLabel: string;
};

/** One step of a text's history, which opens on its changes or on the whole text. */
export function VersionRow({ title, help, action, startsOpen, changes, whole, wholeLabel }: Props) {
  const [open, setOpen] = useState(startsOpen);
  const [view, setView] = useState(changes ? "changes" : "whole");
  const views = [
    { value: "changes", label: t("changes") },
    { value: "whole", label: wholeLabel },
  ];
  return (
    <li>
      <div className="flex items-center gap-2 pr-3">
        <button
          type="button"
          aria-expanded={open}
          className="flex min-w-0 flex-1 items-center gap-2 p-3 text-left -outline-offset-2"
          onClick={() => setOpen(!open)}
        >
          {open ? <ChevronDown className="text-muted" /> : <ChevronRight className="text-muted" />}
          <span className="min-w-0">
            {title}
            <span className="block text-muted text-xs">{help}</span>
          </span>
        </button>
        {action}
      </div>
      {open && changes && (
        <div className="px-3 pb-3">
          <Segmented label={t("show")} value={view} options={views} onValue={setView} />
        </div>
      )}
      {open && <div className="border-t">{view === "changes" ? changes : <WholeText {...whole} />}</div>}
    </li>
  );
}
