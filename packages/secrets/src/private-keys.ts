// A private key in PEM. Only its lines of base64 are taken, so that no command can hide between its first line and its last.
import type { Finding } from "./finding.ts";

export const KEY_BLOCK = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:[^-]|-(?!----)){0,20000})/g;
const FULL_LINE = 40;

/** A program's path is small letters and slashes. */
const isKeyText = (word: string) => /[A-Z]|=$/.test(word) && word.split("/").length <= 2 + word.length / 5;

export function findPrivateKeys(text: string): Finding[] {
  const findings: Finding[] = [];
  if (!text.includes("PRIVATE KEY")) return findings;
  for (const { 1: firstLine = "", 2: body = "", index } of text.matchAll(KEY_BLOCK)) {
    const offset = index + firstLine.length;
    let run: Finding | undefined;
    for (const { 0: word, index: at } of body.matchAll(/[A-Za-z\d+/]+={0,2}/g)) {
      const [start, end] = [offset + at, offset + at + word.length];
      const goesOn = run && text.slice(run.end, start).trim() === "";
      const isLastLine = () =>
        goesOn && /^\s{0,12}(?:=\S{4}\s{1,12})?-----END /.test(text.slice(end, end + 40));
      if (!isKeyText(word) || (word.length < FULL_LINE && !isLastLine())) {
        run = undefined;
      } else if (run && goesOn) {
        run.end = end;
      } else {
        run = { start, end, what: "private key" };
        findings.push(run);
      }
    }
  }
  return findings;
}
