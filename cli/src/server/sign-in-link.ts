import { renderUnicodeCompact } from "uqr";

/** A link as a code for a phone's camera, with a warning if no phone could open it. */
export function drawnLink(url: string): string {
  const code = `\n${renderUnicodeCompact(url, { border: 2 })}\n`;
  if (!/^(127\.|localhost$|\[::1\]$)/.test(new URL(url).hostname)) return code;
  return `${code}\nThis address works only on this machine. For a phone, start the server with --public-url.`;
}
