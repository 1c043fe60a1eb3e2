// A kind needs no code here. To draw one differently, add `kinds/<kind-name>.tsx` with `Pending`, `Settled` or both.
import { type AnyInteraction, kindOf } from "@askthread/shared";
import { type ComponentType, lazy } from "react";
import { CardActions } from "./card-actions.tsx";
import { CardFields } from "./card-fields.tsx";
import type { Answering } from "./use-answering.ts";

export type PendingProps = { card: AnyInteraction; answering: Answering };
export type SettledProps = { card: AnyInteraction };

type KindComponents = {
  /** What stands under the question: by default `CardFields` and `CardActions`. */
  Pending: ComponentType<PendingProps>;
  /** What "Details" shows of a settled card: by default `SettledDetails`. */
  Settled: ComponentType<SettledProps>;
};

const loadDetails = async () => (await import("./settled-details.tsx")).SettledDetails;

const neutral: KindComponents = {
  Pending: (props) => (
    <>
      <CardFields answering={props.answering} />
      <CardActions {...props} />
    </>
  ),
  Settled: lazy(async () => ({ default: await loadDetails() })),
};

const files = import.meta.glob<Partial<KindComponents>>(["./kinds/*.tsx", "!./kinds/*.{stories,test}.tsx"]);

const own = new Map(
  Object.entries(files).map(([file, load]): [string, KindComponents] => [
    file.slice("./kinds/".length, -".tsx".length).replaceAll("-", "_"),
    {
      Pending: lazy(async () => ({ default: (await load()).Pending ?? neutral.Pending })),
      Settled: lazy(async () => ({ default: (await load()).Settled ?? (await loadDetails()) })),
    },
  ]),
);

export const componentsFor = (card: AnyInteraction): KindComponents =>
  (kindOf(card) && own.get(card.kind)) || neutral;
