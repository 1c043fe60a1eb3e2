import * as z from "zod";
import { isoTime, requiredText, shaped, textUpTo, uuid } from "../fields.ts";
import { blankAsNull, buildSettingsInput, buildSettingsSchema } from "./build-settings.ts";
import { keyed } from "./idempotency.ts";

export const PROJECTS_PER_COMPANY = 500;

const GIT_ADDRESS =
  /^(https?:\/\/\S+|ssh:\/\/\w\S+|file:\/\/\/.+|\w[\w.-]*@\w[\w.-]*:\S+|\/.*|[A-Za-z]:[\\/].*)$/;
// Every member and agent of the company can read a project, so its address must hold no secret.
const HOLDS_CREDENTIALS = /^(https?:\/\/[^/]*@|ssh:\/\/[^/@]*:[^/@]*@)/;

const repository = textUpTo(2000)
  .check(
    shaped(
      "git_address",
      (address) => address === "" || GIT_ADDRESS.test(address),
      "Send an https:// or ssh:// URL, an address like git@host:owner/name, or an absolute path.",
    ),
  )
  .check(
    shaped(
      "no_credentials",
      (address) => !HOLDS_CREDENTIALS.test(address),
      "It holds a user name or a token. Remove that, and let Git's credential helper supply it.",
    ),
  );

/** An app that people can ask to have changed. */
export const projectSchema = z.object({
  id: uuid,
  companyId: uuid,
  name: z.string(),
  description: z.string().nullable(),
  repository: z.string().nullable(),
  clarifierAgentId: uuid.nullable().describe("Who clarifies its requests. Null is the built-in clarifier."),
  ...buildSettingsSchema.shape,
  createdAt: isoTime,
  updatedAt: isoTime,
});
export type Project = z.output<typeof projectSchema>;

const editableFields = z.object({
  name: requiredText(200),
  description: blankAsNull(textUpTo(20_000)).optional(),
  repository: blankAsNull(repository).optional(),
  clarifierAgentId: uuid.nullish(),
  ...buildSettingsInput.shape,
});

export const createProjectSchema = editableFields.extend(keyed);
export type CreateProject = z.input<typeof createProjectSchema>;

export const updateProjectSchema = editableFields.partial();
export type UpdateProject = z.input<typeof updateProjectSchema>;
