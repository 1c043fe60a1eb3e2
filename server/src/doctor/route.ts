import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import type { Feature } from "../platform/api.ts";
import { databaseFailure, examineDatabase } from "./database.ts";
import { findingSchema } from "./finding.ts";
import { judgePublicUrl } from "./public-url.ts";

const diagnosisSchema = z.object({ version: z.string(), findings: z.array(findingSchema) });
export type Diagnosis = z.output<typeof diagnosisSchema>;

/** The server examines itself, since its settings need not be those of the operator's shell. */
export const doctorRoute: Feature = (api, { db, config, clock }) => {
  api.get(
    "/operator/diagnosis",
    {
      schema: {
        summary: "What `askthread doctor` finds inside the server",
        response: { 200: diagnosisSchema },
      },
    },
    async () => {
      const found = await examineDatabase(db.$client, config, { now: clock.now(), isServing: true }).catch(
        (error) => [databaseFailure(error)],
      );
      return { version: manifest.version, findings: [...found, judgePublicUrl(config)] };
    },
  );
};
