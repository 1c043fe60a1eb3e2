/** Lines in a row with one sign. Its text has the signs too. */
type Run = { sign: string; text: string };

/** `notes` are Git's lines on what isn't text, such as a file's new mode. */
type PatchFile = { path: string; notes: string; runs: Run[] };

/** Past this many runs, the rest of a patch is one, without colours. */
const MOST_RUNS = 5000;

const NOTES =
  /^(?:(?:old|new|deleted) (?:file )?mode |(?:rename|copy) (?:from|to) |Binary files |GIT binary patch).*/gm;

/** A patch by file, in runs of added, removed and other lines, so that a long one is few elements. */
export function filesOf(patch: string): PatchFile[] {
  let runCount = 0;

  function runsOf(hunks: string): Run[] {
    const runs: Run[] = [];
    for (const line of hunks.split(/(?<=\n)/).filter(Boolean)) {
      const sign = runCount < MOST_RUNS ? line.charAt(0) : "";
      const last = runs.at(-1);
      if (last?.sign === sign) last.text += line;
      else {
        runs.push({ sign, text: line });
        runCount++;
      }
    }
    return runs;
  }

  return patch
    .split(/(?:^|(?<=\n))diff --git /)
    .filter(Boolean)
    .map((section) => {
      // The runner's patches have no renames, so the first line names one path twice.
      const names = section.slice(0, section.indexOf("\n"));
      const path = names.slice((names.length + 1) / 2).replace(/^("?)b\//, "$1");
      const hunksAt = section.indexOf("\n@@") + 1 || section.length;
      const notes = section.slice(0, hunksAt).match(NOTES)?.join("\n") ?? "";
      return { path, notes, runs: runsOf(section.slice(hunksAt)) };
    });
}
