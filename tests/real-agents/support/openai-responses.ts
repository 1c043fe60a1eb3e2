import { type Dialect, eventStream, type Reply } from "./scripted-model.ts";

const textOf = (content) =>
  typeof content === "string" ? content : content.flatMap((part) => part.text ?? []).join("\n");

/** A tool in a namespace is listed as `namespace.name`. */
const namesOf = (tool) => tool.tools?.map(({ name }) => `${tool.name}.${name}`) ?? tool.name ?? tool.type;

function itemOf(reply: Reply) {
  if ("text" in reply)
    return { type: "message", role: "assistant", content: [{ type: "output_text", text: reply.text }] };
  const call = { call_id: reply.id, ...(typeof reply.tool === "string" ? { name: reply.tool } : reply.tool) };
  return typeof reply.input === "string"
    ? { type: "custom_tool_call", ...call, input: reply.input }
    : { type: "function_call", ...call, arguments: JSON.stringify(reply.input) };
}

export const openaiResponses: Dialect = {
  hear({ tools, input }) {
    if (!tools?.length) return undefined;
    const result = input.findLast(({ type }) => type?.endsWith("_call_output"));
    return {
      tools: tools.flatMap(namesOf),
      prompts: input.filter(({ role }) => role === "user").map(({ content }) => textOf(content)),
      result: result && textOf(result.output),
    };
  },

  write(reply) {
    const response = { id: `resp_${crypto.randomUUID()}` };
    return eventStream([
      { type: "response.created", response },
      { type: "response.output_item.done", item: itemOf(reply) },
      { type: "response.completed", response },
    ]);
  },
};
