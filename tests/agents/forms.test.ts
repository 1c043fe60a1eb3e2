// The packed client asks a form with a Zod schema.
import { createClient } from "askthread/client";
import { expect, test } from "vitest";
import * as z from "zod";
import { githubToken } from "../../packages/secrets/src/testing/index.ts";
import { useTestServer } from "../../server/src/testing/index.ts";

const server = useTestServer();

async function setUp() {
  const { owner, agent } = await server.newCompany();
  return { owner, client: createClient({ url: server.url, apiKey: agent.key }) };
}

test("each of Zod's flat types is asked, and comes back as the schema reads it", async () => {
  const { owner, client } = await setUp();
  const schema = z.object({
    amount: z.number().positive().max(500).multipleOf(0.01).meta({ title: "Amount" }),
    count: z.int().default(1),
    reason: z.enum(["late", "damaged"]).describe("Why?"),
    tags: z.array(z.enum(["a", "b"])).min(1),
    to: z.email(),
    link: z.url().nullish(),
    size: z.union([z.literal("s"), z.literal("m")]).optional(),
    team: z.enum(["a", "b"]).meta({ id: "Team" }).optional(),
    day: z.iso.date(),
    at: z.iso.datetime({ offset: true }),
    password: z.boolean(),
    note: z.string().max(20),
  });
  const values = {
    amount: 0.07,
    count: 2,
    reason: "late",
    tags: ["b"],
    to: "me@example.com",
    day: "2027-03-01",
    at: "2027-03-01T18:00:00+09:00",
    password: false,
    note: "Sorry",
  };
  let refusal;
  async function answer(card) {
    const path = `/issues/${card.issueId}/interactions/${card.id}`;
    expect((await owner.get(path)).masked).toBe(false);
    refusal = await owner.send("POST", `${path}/respond`, { values: { ...values, amount: 501 } });
    await owner.post(`${path}/respond`, { values });
  }

  const { result } = await client.ask.form({ prompt: "Refund?", schema }, { onAsked: answer });

  expect(schema.parse(result.values)).toEqual(values);
  expect(refusal.body.details.issues).toEqual([
    {
      code: "too_big",
      values: { origin: "number", maximum: 500, actual: 501 },
      path: ["values", "amount"],
      message: "values.amount: It is 501. Enter at most 500.",
    },
  ]);
});

test.each([
  [z.object({ odd: z.int().refine((number) => number % 2 === 1) }), "can't check a refinement"],
  [z.object({ odd: z.int() }).superRefine(() => {}), "can't check a refinement"],
  [z.object({ to: z.email().regex(/^me/) }), '"allOf"'],
  [z.object({ to: z.string().regex(/^me/) }), '"pattern"'],
  [z.object({ to: z.string().nullable() }), '"null" in a required field'],
  [z.object({ [githubToken()]: z.boolean() }), "A field's name holds a secret"],
  [z.object({ to: z.object({ name: z.string() }) }), '"properties"'],
])("what a form couldn't check is refused when asked", async (schema, expected) => {
  const { client } = await setUp();
  await expect(client.ask.form({ prompt: "Which?", schema })).rejects.toThrow(expected);
});
