import * as z from "zod";
import { shaped, textUpTo } from "../fields.ts";

export const FORGES = ["none", "github", "gitea"] as const;

// What `git check-ref-format` refuses, and a leading dash.
const NOT_A_BRANCH = /[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock(\/|$)/u;

export const blankAsNull = (text: z.ZodString) => text.transform((value) => value || null).nullable();

export const branchName = textUpTo(200).check(
  shaped(
    "branch",
    (name) => !NOT_A_BRANCH.test(name),
    "Git can't have a branch of this name. Send one such as main.",
  ),
);

// A shell would take the carriage return of a pasted Windows line as part of its last word.
const command = blankAsNull(textUpTo(4000).overwrite((text) => text.replaceAll("\r\n", "\n")));

const patterns = z
  .array(textUpTo(500))
  .max(200)
  .transform((lines) => lines.filter(Boolean));

/** How a runner builds, tests and publishes a change to a project. */
export const buildSettingsSchema = z.object({
  baseBranch: z.string().nullable().describe("Null is the repository's default branch."),
  setupCommand: z.string().nullable().describe("Runs once, on the untouched base, with network."),
  testCommand: z.string().nullable().describe("Decides whether a change is published. It has no network."),
  protectedPaths: z.array(z.string()).describe("What no change may touch, as `.gitignore` patterns."),
  testPaths: z.array(z.string()).describe("Where tests are, besides the usual places, in the same syntax."),
  forge: z.enum(FORGES).describe("`gitea` is for Forgejo too. `none` gives a branch and a patch."),
});
export type BuildSettings = z.output<typeof buildSettingsSchema>;

export const buildSettingsInput = z
  .object({
    baseBranch: blankAsNull(branchName),
    setupCommand: command,
    testCommand: command,
    protectedPaths: patterns,
    testPaths: patterns,
    forge: z.enum(FORGES),
  })
  .partial();
