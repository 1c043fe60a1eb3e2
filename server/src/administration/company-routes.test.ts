import { expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

test("two owners who set different caps at once keep both, and the rest of the governance", async () => {
  const { owner, path, addPerson } = await server.newCompany();
  const other = await addPerson("owner");
  await owner.patch(path, { interactionResolverGovernance: { request_rating: { defaultPolicy: "anyone" } } });
  await Promise.all([
    owner.patch(path, { resolverCaps: { request_confirmation: "human_only" } }),
    other.patch(path, { resolverCaps: { request_rating: "not_creator" } }),
  ]);
  expect((await owner.get(path)).interactionResolverGovernance).toEqual({
    request_confirmation: { cap: "human_only" },
    request_rating: { defaultPolicy: "anyone", cap: "not_creator" },
  });
});
