import { generateText, type LanguageModel } from "ai";
import * as z from "zod";
import type { Scenario } from "./scenarios.ts";

const ROLE = `You play a person who asked for a change to a to-do app and is no programmer.
You know only what is in "facts". Answer in the language of "request", and reply with one JSON object.`;

const ANSWERING = `Answer each of "questions" from your facts, and volunteer nothing else. Where they are silent, say that
the simplest thing will do. Give up if you have no facts at all, or if they say that you can't decide or that you
withdraw. Reply {"givesUp": true or false, "answers": ["one text for each question, in order"]}.`;

const CONFIRMING = `Would you have "requirements" built? Refuse if you have no facts at all, or if they say that you
can't decide or would withdraw. Reply {"confirms": true or false}.`;

/** A model in the place of the person who made a scenario's request. Both approaches ask the same one. */
export function simulatedRequester(model: LanguageModel, { request, requesterKnows }: Scenario) {
  async function reply<S extends z.ZodType>(schema: S, task: string, shown: object): Promise<z.output<S>> {
    const prompt = JSON.stringify({ request, facts: requesterKnows, ...shown });
    const { text } = await generateText({ model, system: `${ROLE}\n${task}`, prompt, maxOutputTokens: 4000 });
    return schema.parse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)));
  }

  const requester = {
    questions: 0,
    /** Null when the person gives up. */
    async answer(questions: { prompt: string }[]): Promise<string[] | null> {
      requester.questions += questions.length;
      const schema = z.object({ givesUp: z.boolean(), answers: z.array(z.string()).default([]) });
      const { givesUp, answers } = await reply(schema, ANSWERING, { questions });
      return givesUp ? null : questions.map((_, index) => answers[index] || "The simplest thing will do.");
    },
    confirms: async (requirements: object) =>
      (await reply(z.object({ confirms: z.boolean() }), CONFIRMING, { requirements })).confirms,
  };
  return requester;
}

export type Requester = ReturnType<typeof simulatedRequester>;
