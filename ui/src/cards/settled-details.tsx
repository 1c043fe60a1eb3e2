import { type AnyInteraction, detailsOf, formOf, optionsOf, valueLines } from "@askthread/shared";
import { Link } from "wouter";
import { Scrollable } from "../components/scrollable.tsx";
import { locale } from "../i18n/define-strings.ts";

/** The fields and options beside which the settled form already shows the answer. */
function labelsInForm(card: AnyInteraction): Set<unknown> {
  const parts = formOf(card, locale).fields.flatMap((field) => [
    field,
    ...optionsOf(field),
    ...(field.type === "order" ? valueLines([field], { [field.name]: field.initial }, locale) : []),
  ]);
  return new Set(parts.map(({ label }) => label));
}

/** The lines of a result that its form can't show, such as the issues that it created. */
export function SettledDetails({ card }: { card: AnyInteraction }) {
  const inForm = labelsInForm(card);
  const lines = detailsOf(card, locale).filter(({ label, issue }) => issue || !inForm.has(label));
  if (lines.length === 0) return null;
  return (
    <Scrollable className="max-h-80 rounded-lg border">
      <ul className="divide-y text-sm">
        {lines.map(({ label, text, issue }, index) =>
          issue ? (
            <li key={index}>
              <Link
                href={`/issues/${issue}`}
                className="flex gap-3 px-3 py-1.5 -outline-offset-2 hover:bg-subtle"
              >
                <span className="link shrink-0">{label}</span> <span className="min-w-0">{text}</span>
              </Link>
            </li>
          ) : (
            <li key={index} className="flex flex-wrap gap-x-4 whitespace-pre-wrap px-3 py-1.5">
              <span className={text ? "min-w-0 flex-1 basis-40 text-muted" : undefined}>{label}</span>
              {text && <span className="min-w-0 flex-1 basis-40">{text}</span>}
            </li>
          ),
        )}
      </ul>
    </Scrollable>
  );
}
