import { useApi } from "../api/hooks.ts";

export const useProjects = () =>
  useApi("GET /companies/:companyId/projects", { live: [{ scope: "projects" }] });
