import * as z from "zod";
import { describeRun } from "../sandbox/sandbox.ts";
import { readChange } from "../verdict/verdict.ts";
import { cloneFiles } from "./clone-files.ts";
import type { CoderSession } from "./coder.ts";

type CoderTool = { description: string; inputSchema: z.ZodType; run(input: unknown): Promise<string> };

const PAGE_CHARACTERS = 40_000;

const tool = <Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>) => Promise<string> | Promise<void>,
): CoderTool => {
  const inputSchema = z.object(shape);
  return { description, inputSchema, run: async (input) => (await run(inputSchema.parse(input))) ?? "Done." };
};

const path = z.string().min(1).max(1000).describe("From the project's root.");
const folder = z.string().max(1000).describe('A folder or a glob. "." is the whole project.');

export function coderTools({
  workspace,
  rules,
}: Pick<CoderSession, "workspace" | "rules">): Record<string, CoderTool> {
  const files = cloneFiles(workspace.workFolder);
  const git = async (script: string, ...args: string[]) =>
    (await workspace.inspectWork(`git -c core.quotePath=false ${script}`, args)).output || "Nothing found.";

  return {
    list_files: tool("Lists the files that Git doesn't ignore.", { folder }, (input) =>
      git('ls-files --cached --others --exclude-standard -- "$1"', input.folder || "."),
    ),
    search: tool(
      "Finds the lines that match a POSIX extended regular expression, whatever their case.",
      { pattern: z.string().min(1).max(1000), folder },
      (input) => git('grep --untracked -n -I -i -E -e "$1" -- "$2"', input.pattern, input.folder || "."),
    ),
    read_file: tool(
      "Reads a text file, a long one in parts.",
      { path, offset: z.int().min(0).nullish().describe("The character to start at.") },
      async (input) => {
        const text = await files.read(input.path);
        const end = (input.offset ?? 0) + PAGE_CHARACTERS;
        const more = end < text.length ? `\n[There is more from offset ${end}.]` : "";
        return text.slice(input.offset ?? 0, end).toWellFormed() + more || "[There is no text here.]";
      },
    ),
    write_file: tool("Creates a file, or replaces all of its text.", { path, text: z.string() }, (input) =>
      files.write(input.path, input.text),
    ),
    edit_file: tool(
      "Replaces a piece of text that is in the file exactly once.",
      { path, oldText: z.string().min(1), newText: z.string() },
      (input) => files.replace(input.path, input.oldText, input.newText),
    ),
    delete_file: tool("Deletes a file.", { path }, (input) => files.remove(input.path)),
    run_tests: tool("Runs the project's tests on your change so far.", {}, async () => {
      const change = await readChange(workspace, rules);
      if ("code" in change) return change.detail;
      return describeRun("The test command", await workspace.trial(change.tree, rules.testCommand));
    }),
  };
}
