import { unicodeEscape } from "../output.ts";

/** ASCII, since PowerShell passes a command's output through the console's code page. */
export const asciiJson = (value: unknown): string => JSON.stringify(value).replace(/[^ -~]/g, unicodeEscape);
