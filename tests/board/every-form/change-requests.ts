import { dialogFrom, type FormEntry, formWith } from "./journey.ts";

const PROJECTS = "GET /companies/:companyId/projects";

const register = (person, body) => person.call("POST /companies/:companyId/projects", { body });
const request = (person, text) =>
  person.call("POST /companies/:companyId/change-requests", { body: { text } });

export const FORMS: FormEntry[] = [
  {
    draft: "project",
    title: "Register an app",
    prepare: async ({ owner, person }) => ({
      path: "/settings/projects",
      open: dialogFrom("Register an app"),
      first: { Name: "Todo" },
      second: { "Protected paths": "deploy/\n\n.env" },
      submit: "Save",
      meanwhile: async () => register(await person("owner", "Colleague"), { name: "Wiki" }),
      stored: async () =>
        (await owner.call(PROJECTS)).map(({ name, protectedPaths }) => [name, protectedPaths]).sort(),
      expected: [
        ["Todo", ["deploy/", ".env"]],
        ["Wiki", []],
      ],
    }),
  },
  {
    draft: "project",
    title: "Edit an app",
    async prepare({ owner, person }) {
      const { id } = await register(owner, { name: "Todo", testCommand: "npm test" });
      const colleague = await person("owner", "Colleague");
      return {
        path: "/settings/projects",
        open: dialogFrom("Edit"),
        first: { Name: "Tasks" },
        second: { "Protected paths": "deploy/\n\n.env\n" },
        submit: "Save",
        meanwhile: () => colleague.call("PATCH /projects/:id", { id, body: { testCommand: "make check" } }),
        stored: async () =>
          (await owner.call(PROJECTS)).map((app) => [app.name, app.protectedPaths, app.testCommand]),
        expected: [["Tasks", ["deploy/", ".env"], "make check"]],
      };
    },
  },
  {
    draft: "change-request",
    title: "Request a change",
    prepare: async ({ owner, person }) => ({
      path: "/change-requests",
      open: formWith("What would you like to change?"),
      first: { "What would you like to change?": "Add an export" },
      second: { "What would you like to change?": "Add an export to reports" },
      submit: "Send request",
      meanwhile: async () => request(await person("member", "Colleague"), "Theirs"),
      stored: async () =>
        (await owner.call("GET /companies/:companyId/change-requests")).map(({ text }) => text),
      expected: ["Add an export to reports", "Theirs"],
    }),
  },
  {
    draft: "change-request-message",
    title: "A message on a change request",
    async prepare({ owner, person }) {
      const { id, issueId } = await request(owner, "Add an export");
      const colleague = await person("member", "Colleague");
      return {
        path: `/change-requests/${id}`,
        open: formWith("Write a message"),
        first: { "Write a message": "As CSV" },
        second: { "Write a message": "As CSV, please" },
        submit: "Send",
        meanwhile: () =>
          colleague.call("POST /issues/:issue/comments", { issue: issueId, body: { body: "Theirs" } }),
        stored: async () =>
          (await owner.call("GET /issues/:issue/comments", { issue: issueId })).map(({ body }) => body),
        expected: ["As CSV, please", "Theirs"],
      };
    },
  },
  {
    draft: "requirements",
    title: "Requirements",
    async prepare({ owner, person }) {
      const { id } = await request(owner, "Add an export");
      const edit = (editor, body) => editor.call("PATCH /change-requests/:id", { id, body });
      await edit(owner, { version: 1, testPlan: ["Open a report", "Export it"] });
      const colleague = await person("member", "Colleague");
      return {
        path: `/change-requests/${id}`,
        async open(page) {
          const panel = page.getByRole("region", { name: "Requirements" });
          const button = panel.getByRole("button", { name: "Edit" });
          await panel.waitFor();
          if (await button.isVisible()) await button.click();
          return panel;
        },
        first: { Summary: "Export" },
        second: { "Test plan": "Open a report\nExport it\n\nRead the file\n" },
        submit: "Save",
        meanwhile: () => edit(colleague, { version: 2, testPlan: ["Open an old report", "Export it"] }),
        async stored() {
          const { summary, testPlan, version } = await owner.call("GET /change-requests/:id", { id });
          return { summary, testPlan, version };
        },
        expected: {
          summary: "Export",
          testPlan: ["Open an old report", "Export it", "Read the file"],
          version: 4,
        },
      };
    },
  },
];
