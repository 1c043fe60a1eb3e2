import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

test.skipIf(process.platform === "win32")(
  "a write that is cut short fails, and leaves the old file",
  async () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "askthread-test-"));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    const file = path.join(folder, "settings.json");
    fs.writeFileSync(file, "old");
    const script = `
    import { streamWholeFile, writeWholeFile } from "${new URL("whole-file.ts", import.meta.url)}";
    const text = "x".repeat(5000);
    for (const write of [() => writeWholeFile(process.argv[1], text), () => streamWholeFile(process.argv[1], [text])])
      await (async () => write())().catch((error) => console.log(error.code));`;
    // A limit on the size of files stands in for a full disk. It would cut tsx's cache short too.
    const node = [process.execPath, "--import", "tsx", "--input-type=module", "--eval", script, file];
    const { stdout } = await execa("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...node], {
      env: { TSX_DISABLE_CACHE: "1" },
    });

    expect(stdout).toBe("EFBIG\nEFBIG");
    expect(fs.readdirSync(folder)).toEqual(["settings.json"]);
    expect(fs.readFileSync(file, "utf8")).toBe("old");
  },
);
