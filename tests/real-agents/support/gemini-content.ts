import type { Dialect } from "./scripted-model.ts";

export const geminiContent: Dialect = {
  hear({ tools, contents }, url) {
    const declared = tools?.flatMap((tool) => tool.functionDeclarations ?? []);
    if (!declared?.length || url.includes("countTokens")) return undefined;
    const fromUser = contents.filter(({ role }) => role === "user").map(({ parts }) => parts);
    const response = fromUser.flat().findLast((part) => part.functionResponse)?.functionResponse.response;
    return {
      tools: declared.map(({ name }) => name),
      prompts: fromUser.map((parts) => parts.flatMap((part) => part.text ?? []).join("\n")).filter(Boolean),
      result: response && (response.output ?? response.content ?? response.error),
    };
  },

  write(reply, _body, url) {
    const part = "text" in reply ? reply : { functionCall: { name: reply.tool, args: reply.input } };
    const text = JSON.stringify({
      candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
    });
    if (!url.includes("alt=sse")) return { type: "application/json", text };
    return { type: "text/event-stream", text: `data: ${text}\n\n` };
  },
};
