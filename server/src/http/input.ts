import { checkStorable, parseInput, Refusal } from "@askthread/shared";
import type { FastifyInstance } from "fastify";
import type * as z from "zod";

const utf8 = new TextDecoder("utf-8", { fatal: true });

function readJson(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new Refusal(
      "bad_request",
      `The body is not JSON in UTF-8: ${(error as Error).message}. Send a JSON object.`,
    );
  }
}

/** Every body, query and path parameter passes through here before a route sees it. */
export function checkInput(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    "application/json",
    { parseAs: "buffer" },
    async (_request: unknown, bytes: Buffer) => readJson(bytes),
  );

  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      checkStorable(input);
      return { value: parseInput(schema, input ?? {}) };
    } catch (error) {
      return { error: error as Error };
    }
  });
}
