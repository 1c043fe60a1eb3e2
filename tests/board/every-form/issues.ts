import type { FormEntry } from "./journey.ts";

const dialogFrom = (button: string) => async (page) => {
  await page.getByRole("button", { name: button, exact: true }).click();
  return page.getByRole("dialog");
};

export const FORMS: FormEntry[] = [
  {
    draft: "new-issue",
    title: "New issue",
    async prepare({ owner, person, issue }) {
      const colleague = await person("member", "Colleague");
      return {
        path: "/issues",
        open: dialogFrom("New issue"),
        first: { Title: "Login fails" },
        second: { Description: "Only in Safari" },
        submit: "Create issue",
        meanwhile: () => colleague.issues.create({ title: "Theirs" }),
        stored: async () =>
          (await owner.issues.list())
            .filter(({ id }) => id !== issue.id)
            .map(({ title, description }) => [title, description]),
        expected: [
          ["Login fails", "Only in Safari"],
          ["Theirs", null],
        ],
      };
    },
  },
];
