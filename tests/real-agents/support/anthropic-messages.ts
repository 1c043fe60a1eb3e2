import { type Dialect, eventStream } from "./scripted-model.ts";

const blocksOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : content);
const textOf = (content) =>
  blocksOf(content ?? [])
    .flatMap((block) => block.text ?? [])
    .join("\n");

export const anthropicMessages: Dialect = {
  hear({ tools, messages }, url) {
    if (!tools?.length || url.includes("count_tokens")) return undefined;
    const fromUser = messages.filter(({ role }) => role === "user").map(({ content }) => blocksOf(content));
    const result = fromUser.flat().findLast(({ type }) => type === "tool_result");
    return {
      tools: tools.map(({ name }) => name),
      prompts: fromUser.map(textOf).filter(Boolean),
      result: result && textOf(result.content),
    };
  },

  write(reply, { model, stream }) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${crypto.randomUUID()}`, type: "message", role: "assistant", model, usage };
    const [block, delta, stop_reason] =
      "text" in reply
        ? [{ type: "text", text: "" }, { type: "text_delta", text: reply.text }, "end_turn"]
        : [
            { type: "tool_use", id: `toolu_${reply.id}`, name: reply.tool, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(reply.input) },
            "tool_use",
          ];
    if (!stream) {
      const content = [{ ...block, text: reply.text, input: reply.input }];
      return { type: "application/json", text: JSON.stringify({ ...message, content, stop_reason }) };
    }
    return eventStream([
      { type: "message_start", message: { ...message, content: [] } },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ]);
  },
};
