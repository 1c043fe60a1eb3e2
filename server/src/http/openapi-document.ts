import { ANSWER_ACTIONS, ERROR_CODES, kinds } from "@askthread/shared";
import { addressOf, ROUTES, type Route } from "@askthread/shared/routes";
import swagger from "@fastify/swagger";
import Fastify, { type FastifySchema } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };

const errorSchema = z
  .object({
    error: z.string(),
    code: z.enum(Object.keys(ERROR_CODES)),
    details: z.union([z.array(z.looseObject({ message: z.string() })), z.looseObject({})]),
  })
  .describe("A refusal. For a `validation_error`, `details` lists each faulty field with its fix.");

/** An answer's route takes any object, and leaves the check to the card's kind. A reader wants the fields. */
function answerBody(url: string): z.ZodType | undefined {
  const action = ANSWER_ACTIONS.find((each) => url.endsWith(`/:interactionId/${each}`));
  if (!action) return undefined;
  return z.union(
    kinds.flatMap(({ name, answers }) => answers[action]?.describe(`For a ${name} card.`) ?? []),
  );
}

function describedSchema(key: string, route: Route): FastifySchema {
  const { summary, need, query, reply = z.unknown(), statuses = [200] } = route;
  const { params } = addressOf(key, route);
  const body = answerBody(key) ?? route.body;
  return {
    summary,
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body ? { body } : {}),
    ...(need === "public" && { security: [] }),
    ...(need === "operator" && { security: [{ operatorToken: [] }] }),
    response: { ...Object.fromEntries(statuses.map((status) => [status, reply])), default: errorSchema },
  };
}

/** The OpenAPI document, as JSON. Swagger describes only routes that it sees added, so they are added again. */
export async function describeRoutes(): Promise<string> {
  const app = Fastify({ exposeHeadRoutes: false });
  app.setValidatorCompiler(() => () => true).setSerializerCompiler(() => JSON.stringify);
  const bearer = (description: string) => ({ type: "http", scheme: "bearer", description }) as const;
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: "3.1.0",
      info: { title: "Askthread", version: manifest.version, description: manifest.description },
      security: [{ apiKey: [] }],
      components: {
        securitySchemes: {
          apiKey: bearer("An agent's or a person's key."),
          operatorToken: bearer("The token in the data directory's server.json."),
        },
      },
    },
  });
  for (const [key, route] of Object.entries(ROUTES)) {
    const { method, path } = addressOf(key, route);
    app.route({ method, url: `/api${path}`, schema: describedSchema(key, route), handler: () => {} });
  }
  await app.ready();
  return JSON.stringify(app.swagger());
}
