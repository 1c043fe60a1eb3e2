import { claudeCode } from "./claude-code.ts";
import type { RealAgent } from "./real-agent.ts";
import { eventStream } from "./scripted-model.ts";

/** As a tool, with a list of `[name, input]` for its input: the model makes all those calls in one message. */
export const TOGETHER = "together";

function together({ id, input: calls }, model: string) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model, usage, content: [] };
  return eventStream([
    { type: "message_start", message },
    ...calls.flatMap(([name, input], index) => [
      {
        type: "content_block_start",
        index,
        content_block: { type: "tool_use", id: `toolu_${id}_${index}`, name, input: {} },
      },
      {
        type: "content_block_delta",
        index,
        delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
      },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage },
    { type: "message_stop" },
  ]);
}

export const claudeCodeInParallel: RealAgent = {
  ...claudeCode,
  dialect: {
    ...claudeCode.dialect,
    write: (reply, body, url) =>
      "tool" in reply && reply.tool === TOGETHER
        ? together(reply, body.model)
        : claudeCode.dialect.write(reply, body, url),
  },
};
