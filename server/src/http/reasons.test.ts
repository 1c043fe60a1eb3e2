import { CONNECTION_LIMITS } from "@askthread/shared";
import { expect, test } from "vitest";
import { useTestServer } from "../testing/index.ts";

const server = useTestServer();

const detailsOf = async (request) => (await request).body.details;

test("refusals that share a code have a reason each", async () => {
  const { owner, path, addPerson } = await server.newCompany();
  const [viewer, member] = [await addPerson("viewer"), await addPerson("member")];
  const stranger = (await server.newCompany()).owner;

  const replies = [
    await viewer.send("POST", `${path}/issues`, { title: "A" }),
    await member.send("POST", `${path}/agents`, { name: "A" }),
    await stranger.send("GET", `${path}/agents`),
    await owner.send("PATCH", `${path}/members/${owner.id}`, { role: "member" }),
    await owner.send("POST", `${path}/members/${owner.id}/sign-in-links`, {}),
  ];
  expect(replies.map(({ body }) => [body.code, body.details.reason])).toEqual([
    ["forbidden", "viewer"],
    ["forbidden", "owners_only"],
    ["not_found", "not_a_member"],
    ["conflict", "last_owner"],
    ["unprocessable", "own_link"],
  ]);
});

test("a reason comes with the values that its words need", async () => {
  const { owner, path } = await server.newCompany();
  const add = (slug: string) =>
    owner.send("POST", `${path}/services`, {
      slug,
      name: slug,
      baseUrl: "https://example.com",
      auth: { type: "api_key" },
    });

  await add("desk");
  expect(await detailsOf(add("desk"))).toMatchObject({ reason: "slug_taken", values: { slug: "desk" } });
  const limit = CONNECTION_LIMITS.services;
  for (let count = 1; count < limit; count++) await add(`desk-${count}`);
  expect(await detailsOf(add("more"))).toMatchObject({ reason: "too_many_services", values: { limit } });
});
