import type { Seed } from "../seed.ts";

/** The demo has no model, so the built-in clarifier asks its standard questions. */
const seed: Seed = async ({ owner }) => {
  const shop = await owner.call("POST /companies/:companyId/projects", {
    body: {
      name: "Web shop",
      description: "Sells tents and hiking gear. Staff pack and ship the orders from an admin page.",
    },
  });
  await owner.call("POST /companies/:companyId/change-requests", {
    body: {
      projectId: shop.id,
      text: "Urgent orders get lost in the list. Can you make them stand out?",
    },
  });
};

export default seed;
