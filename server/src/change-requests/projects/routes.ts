import { createProjectSchema, projectSchema, updateProjectSchema, uuid } from "@askthread/shared";
import * as z from "zod";
import { companyIdsOf, companyParams, type Principal } from "../../access/principal.ts";
import { type Administration, administer } from "../../activity/administer.ts";
import { type Feature, OK, okSchema } from "../../platform/api.ts";
import { createProject, getProject, listProjects, removeProject, updateProject } from "./projects.ts";

const params = z.object({ id: uuid });

export const projectRoutes: Feature = (api, services) => {
  const { db } = services;

  async function administerProject<T>(
    principal: Principal,
    id: string,
    work: (admin: Administration) => Promise<T>,
  ) {
    const { companyId } = await getProject(db, companyIdsOf(principal), id);
    return administer(services, principal, companyId, work);
  }

  api.get(
    "/companies/:companyId/projects",
    {
      schema: { summary: "List projects", params: companyParams, response: { 200: z.array(projectSchema) } },
    },
    ({ companyId }) => listProjects(db, companyId),
  );

  api.post(
    "/companies/:companyId/projects",
    {
      schema: {
        summary: "Register an app as a project",
        params: companyParams,
        body: createProjectSchema,
        response: { 201: projectSchema },
      },
    },
    async ({ principal, companyId, body }, reply) =>
      reply
        .code(201)
        .send(await administer(services, principal, companyId, (admin) => createProject(admin, body))),
  );

  api.get(
    "/projects/:id",
    { schema: { summary: "Read a project", params, response: { 200: projectSchema } } },
    ({ principal, params }) => getProject(db, companyIdsOf(principal), params.id),
  );

  api.patch(
    "/projects/:id",
    {
      schema: {
        summary: "Edit a project",
        params,
        body: updateProjectSchema,
        response: { 200: projectSchema },
      },
    },
    ({ principal, params: { id }, body }) =>
      administerProject(principal, id, (admin) => updateProject(admin, id, body)),
  );

  api.delete(
    "/projects/:id",
    { schema: { summary: "Remove a project", params, response: { 200: okSchema } } },
    async ({ principal, params: { id } }) => {
      await administerProject(principal, id, (admin) => removeProject(admin, id));
      return OK;
    },
  );
};
