import type { AnyInteraction, Form } from "@askthread/shared";
import { lazy } from "react";
import { Scrollable } from "../components/scrollable.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { PromptText } from "../markdown/prompt-text.tsx";
import { Approvals } from "./approvals.tsx";
import { FirstApproval } from "./first-approval.tsx";

const BoundTarget = lazy(() => import("./bound-target.tsx"));
const SettledForm = lazy(() => import("./settled-form.tsx"));

const LONG_DETAILS = 1200;

/** All that was asked, beside the heading. A pending card's fields follow it, to be filled in. */
export function Question({ card, form }: { card: AnyInteraction; form: Form }) {
  const { target } = card.payload;
  const details = form.markdown && <Markdown text={form.markdown} />;
  return (
    <>
      {card.title && card.title !== form.text && (
        <p className="whitespace-pre-wrap">
          <PromptText text={form.text} />
        </p>
      )}
      {card.summary && <p className="whitespace-pre-wrap text-muted">{card.summary}</p>}
      {(form.markdown?.length ?? 0) > LONG_DETAILS ? (
        <Scrollable className="max-h-96 rounded-lg border px-4 py-3">{details}</Scrollable>
      ) : (
        details
      )}
      {target && <BoundTarget card={card} target={target} />}
      {card.status !== "pending" && <SettledForm card={card} />}
      <Approvals card={card} />
      <FirstApproval card={card} form={form} />
    </>
  );
}
