import { confirmation } from "../board.ts";
import type { FormEntry } from "./journey.ts";

export const FORMS: FormEntry[] = [
  {
    draft: "comment",
    title: "Comment",
    async prepare({ owner, person, issue, ask, resultOf }) {
      const colleague = await person("member", "Colleague");
      const cards = [await ask(confirmation("Named?"))];
      return {
        path: `/issues/${issue.identifier}`,
        async open(page) {
          await page.getByText("Named?").first().waitFor();
          return page.locator("form", { has: page.getByPlaceholder("Write a comment…") });
        },
        first: { Comment: "Not yet" },
        second: { Comment: "Not yet, wait for Friday" },
        submit: "Comment",
        async meanwhile() {
          await colleague.comments.add(issue.id, { body: "Theirs", keepPending: true });
          cards.push(await ask(confirmation("Later?")));
        },
        stored: async () => ({
          comments: (await owner.comments.list(issue.id)).map(({ body }) => body),
          outcomes: (await Promise.all(cards.map(resultOf))).map((result) => result?.outcome),
        }),
        expected: {
          comments: ["Not yet, wait for Friday", "Theirs"],
          outcomes: ["superseded_by_comment", undefined],
        },
      };
    },
  },
];
