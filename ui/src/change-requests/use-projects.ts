import { useApi } from "../api/hooks.ts";
import { useSession } from "../session/session.ts";

export const useProjects = () =>
  useApi("GET /companies/:companyId/projects", {
    companyId: useSession().companyId,
    live: [{ scope: "projects" }],
  });
