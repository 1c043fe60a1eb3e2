import { createReadStream } from "node:fs";
import { REQUEST_LIMITS } from "@askthread/shared/limits";
import type { TextPlaces } from "./yaml.ts";

const WHY_UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it isn't UTF-8 text. Save it as UTF-8",
};

export const sourceName = (file: string): string => (file === "-" ? "standard input" : file);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The text of a file, or of stdin for `-`. No request could carry more than this reads. */
export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > REQUEST_LIMITS.bodyBytes) throw new Error("it is over 1 MiB. Send less");
      chunks.push(chunk);
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Can't read ${sourceName(file)}: ${WHY_UNREADABLE[code] ?? message}.`);
  }
}

/** JSON or YAML. The YAML parser reads both, and is loaded only for what `JSON.parse` refuses. */
export async function parseData(text: string, file: string, textPlaces?: TextPlaces): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    const { parseYaml } = await import("./yaml.ts");
    return parseYaml(text, sourceName(file), textPlaces);
  }
}

/** A JSON or YAML file that holds one object. `hint` says where to get an example. */
export async function readObject(
  file: string,
  hint: string,
  textPlaces?: TextPlaces,
): Promise<Record<string, unknown>> {
  const data = await parseData(await readText(file), file, textPlaces);
  if (isRecord(data)) return data;
  throw new Error(`Found no object with fields in ${sourceName(file)}. ${hint}`);
}
