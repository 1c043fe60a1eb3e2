// For an agent that takes a hook only as a command line.
export type Shell = "posix" | "powershell";

// PowerShell ends a string at a typographic quote too.
const POWERSHELL_QUOTE = /['‘’‚‛]/g;

export function shellLine(words: string[], shell: Shell): string {
  if (shell === "posix") return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  return `& ${words.map((word) => `'${word.replace(POWERSHELL_QUOTE, "$&$&")}'`).join(" ")}`;
}

/** The words of a line that `shellLine` wrote. */
export function wordsOfLine(line: string): string[] {
  if (!line.startsWith("& ")) {
    const words = [...line.matchAll(/'((?:'\\''|[^'])*)'/g)];
    return words.map(([, word = ""]) => word.replaceAll("'\\''", "'"));
  }
  const words = [...line.matchAll(/'((?:''|[^'])*)'/g)];
  return words.map(([, word = ""]) => word.replace(/(['‘’‚‛])\1/g, "$1"));
}
