import { describe, expect, test } from "vitest";
import { claudeCode } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { canRunAgents, useSealedAgents } from "./support/sealed.ts";

describe.skipIf(!canRunAgents)("after a fresh connect", () => {
  const sealed = useSealedAgents();

  test.each([claudeCode, codex])(
    "$name asks without leave, and hears a rejection's reason",
    async (program) => {
      const user = await sealed.newUser(program);
      expect((await user.askthread("connect", program.name)).stdout).toContain("Reached the server");

      const running = user.headless("Ship it");
      const first = await user.model.next();
      const answered = first.call(program.tool("request_confirmation"), {
        payload: { prompt: "Deploy?" },
        waitSeconds: 45,
      });
      await user.owner.post(`${(await user.nextCard()).path}/reject`, { reason: "Use staging first" });
      const turn = await answered;
      expect(turn.result).toContain("Use staging first");
      turn.say("Not deploying.");
      expect(await running).toMatchObject({ exitCode: 0, stdout: "Not deploying.\n" });
    },
  );
});
