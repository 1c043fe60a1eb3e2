// Turns what was typed after `askthread ask` into a kind and a payload.
import type { NewCard } from "@askthread/client";
import { DEFAULT_KINDS, type PlainAsk, promptAndDetails } from "@askthread/shared/plain-ask";
import { isRecord, readObject, readText } from "../input.ts";
import type { AskFlags } from "./ask-flags.ts";
import { readOptions } from "./options.ts";

const exampleHint = (kind = "KIND") => `"askthread kinds ${kind} --example" prints a payload to edit.`;

/** A whole request body, as the API takes it, will do as well as a payload. */
const isWholeAsk = (data: unknown) => isRecord(data) && isRecord(data.payload);

function askIn(data: unknown, flags: AskFlags): NewCard {
  const { kind: named, payload, ...envelope } = isWholeAsk(data) ? Object(data) : { payload: data };
  if (named && flags.kind && named !== flags.kind) {
    throw new Error(`The file holds a ${named} card, but --kind is ${flags.kind}. Leave out --kind.`);
  }
  const kind = flags.kind ?? String(named ?? DEFAULT_KINDS.withoutOptions);
  return { ...envelope, kind, payload: { version: 1, ...Object(payload) } };
}

async function fromPayload(file: string, title: string | undefined, flags: AskFlags): Promise<NewCard> {
  const data = await readObject(file, exampleHint(flags.kind), async (data) => {
    const { textPlacesInAsk } = await import("./text-places.ts");
    return textPlacesInAsk(askIn(data, flags)).map((path) => (isWholeAsk(data) ? path : path.slice(1)));
  });
  return { ...askIn(data, flags), ...(title && { title }) };
}

async function fromPlain(ask: PlainAsk, named: string | undefined): Promise<NewCard> {
  const hasOptions = ask.options.length > 0;
  if (!named && !hasOptions) return { kind: DEFAULT_KINDS.withoutOptions, payload: promptAndDetails(ask) };

  const { findKind } = await import("./find-kind.ts");
  const { name, plain } = findKind(named ?? DEFAULT_KINDS.withOptions);
  if (!plain) throw new Error(`A ${name} card needs --payload. ${exampleHint(name)}`);
  if (plain.options === "none" && hasOptions) {
    throw new Error(`A ${name} card has no options. Leave them out, or see "askthread kinds".`);
  }
  if (plain.options === "required" && !hasOptions) {
    throw new Error(`A ${name} card needs options. Give --option or --options-file.`);
  }
  return { kind: name, ...plain.toCard(ask) };
}

export async function composeCard(question: string | undefined, flags: AskFlags): Promise<NewCard> {
  if (flags.payload !== undefined) return fromPayload(flags.payload, question, flags);
  if (!question?.trim()) throw new Error('Give a question, as in: askthread ask "Deploy to staging?" --wait');
  if (flags.detailsFile === "-" && flags.optionsFile === "-") {
    throw new Error("Only one of --details-file and --options-file can read standard input.");
  }
  const details = flags.detailsFile === undefined ? flags.details : await readText(flags.detailsFile);
  const options = await readOptions(flags.option ?? [], flags.optionsFile);
  return fromPlain({ prompt: question, details, options }, flags.kind);
}
