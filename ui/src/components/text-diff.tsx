import clsx from "clsx";
import { structuredPatch } from "diff";
import { useMemo } from "react";
import { defineStrings } from "../i18n/define-strings.ts";
import { type DiffRow, diffRows } from "./diff-rows.ts";

const t = defineStrings("diff", {
  en: {
    same: "The text is the same.",
    tooDifferent: "Too much has changed to compare. Read the whole text.",
  },
  ja: {
    same: "本文に変更はありません。",
    tooDifferent: "変更が多すぎて比較できません。全文を確認してください。",
  },
});

/** Comparing costs up to the changed lines times all lines, so it stops at either of these. */
const MOST_CHANGED_LINES = 2000;
const MOST_STEPS = 40_000_000;

const mostChangedLines = (...texts: string[]) =>
  Math.min(MOST_CHANGED_LINES, Math.floor(MOST_STEPS / texts.join("\n").split("\n").length));

const LOOKS: Record<string, string> = {
  "+": "bg-success-soft text-success [&_mark]:bg-success/25",
  "-": "bg-danger-soft text-danger [&_mark]:bg-danger/25",
};

const endingInNewline = (text: string) => `${text.replaceAll("\r\n", "\n").replace(/\n$/, "")}\n`;

function Line({ sign, number, pieces }: DiffRow) {
  return (
    <div className={clsx("flex pr-3", LOOKS[sign])}>
      {/* Drawn by CSS, so that copying the text leaves the numbers behind. */}
      <span
        data-number={number}
        className="min-w-8 shrink-0 pl-1 text-right text-muted before:content-[attr(data-number)]"
      />
      <span className="w-6 shrink-0 select-none text-center">{sign}</span>
      <code className="min-h-5 min-w-0 whitespace-break-spaces">
        {pieces.map(({ text, changed }, index) =>
          changed ? (
            <mark key={index} className="rounded-xs text-ink">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </code>
    </div>
  );
}

/** The lines that differ between two texts, with three lines around each. */
export function TextDiff({ before, after }: { before: string; after: string }) {
  const hunks = useMemo(
    () =>
      structuredPatch("", "", endingInNewline(before), endingInNewline(after), "", "", {
        context: 3,
        maxEditLength: mostChangedLines(before, after),
      })?.hunks.map(diffRows),
    [before, after],
  );
  if (!hunks?.length) return <p className="p-3 text-muted text-sm">{t(hunks ? "same" : "tooDifferent")}</p>;
  return (
    <div className="divide-y divide-dashed divide-line-strong font-mono text-xs leading-5">
      {hunks.map((rows, hunk) => (
        <div key={hunk} className="py-2">
          {rows.map((row, index) => (
            <Line key={index} {...row} />
          ))}
        </div>
      ))}
    </div>
  );
}
