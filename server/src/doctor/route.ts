import manifest from "../../../package.json" with { type: "json" };
import type { Feature } from "../platform/api.ts";
import { databaseFailure, examineDatabase } from "./database.ts";
import { judgePublicUrl } from "./public-url.ts";

/** The server examines itself, since its settings need not be those of the operator's shell. */
export const doctorRoute: Feature = ({ route }, { db, config, clock }) => {
  route("GET /operator/diagnosis", async () => {
    const found = await examineDatabase(db.$client, config, { now: clock.now(), isServing: true }).catch(
      (error) => [databaseFailure(error)],
    );
    return { version: manifest.version, findings: [...found, judgePublicUrl(config)] };
  });
};
