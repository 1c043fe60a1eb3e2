import type {
  AttemptReport,
  ChangeJobDetail,
  ChangeJobStatus,
  FrozenRequest,
  JobFailure,
  Publication,
  StopReason,
} from "@askthread/shared";
import { boolean, index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { onIssue } from "../../issues/tables.ts";
import { jsonOf, primaryId, reference, time } from "../../platform/database/columns.ts";
import { changeRequests } from "../tables.ts";

export const changeJobs = pgTable(
  "change_jobs",
  {
    id: primaryId(),
    ...onIssue(),
    changeRequestId: reference(() => changeRequests.id),
    version: integer().notNull(),
    status: text().$type<ChangeJobStatus>().notNull(),
    requirements: jsonOf<FrozenRequest>().notNull(),
    steps: jsonOf<ChangeJobDetail["steps"]>().notNull().default([]),
    tokens: integer().notNull().default(0),
    stopReason: text().$type<StopReason>(),
    failure: jsonOf<JobFailure>(),
    publication: jsonOf<Publication>(),
    /** A branch or a pull request may exist, though no runner has said so. */
    beganPublishing: boolean().notNull().default(false),
    /** Its question cards, from every try. `cardsAsked` counts those of this one. */
    cardIds: uuid().array().notNull().default([]),
    cardsAsked: integer().notNull().default(0),
    /** Who holds the lease, or held it last. */
    runnerAgentId: uuid(),
    leaseId: uuid(),
    leaseSeconds: integer().notNull().default(0),
    leaseEndsAt: time(),
    takeovers: integer().notNull().default(0),
    createdAt: time().notNull(),
    updatedAt: time().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.changeRequestId, table.version),
    index().on(table.status, table.companyId),
    index().on(table.issueId),
  ],
);

export const changeJobAttempts = pgTable(
  "change_job_attempts",
  {
    jobId: reference(() => changeJobs.id),
    number: integer().notNull(),
    report: jsonOf<Omit<AttemptReport, "patch">>().notNull(),
    /** In base64, since a project's files may be in any encoding. */
    patch: text().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.jobId, table.number] })],
);

const { id, changeRequestId, status, version, requirements, createdAt, updatedAt } = changeJobs;

/** A job as a request lists it. */
export const jobColumns = { id, changeRequestId, status, version, requirements, createdAt, updatedAt };
