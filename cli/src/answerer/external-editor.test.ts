import { afterEach, expect, test, vi } from "vitest";
import { editOutside } from "./external-editor.ts";

afterEach(() => void vi.unstubAllEnvs());

test("an editor's setting may hold quotes, and its last line end is dropped", () => {
  vi.stubEnv("VISUAL", `sh -c 'printf "  é b\\n" > "$0"'`);
  expect(editOutside("a")).toBe("  é b");
});

test.each(["no-such-editor 2>/dev/null", "false"])("%s is said to have failed", (editor) => {
  vi.stubEnv("VISUAL", editor);
  expect(() => editOutside("a")).toThrow("failed or is missing");
});
