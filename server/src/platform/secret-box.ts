import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Refusal } from "@askthread/shared";
import { type Config, SECRET_KEY_FORM } from "./config.ts";
import { writePrivateFile } from "./whole-file.ts";

export const SECRET_KEY_FILE = "secret.key";

function loadKey({ secretKey, dataDir }: Pick<Config, "secretKey" | "dataDir">): Buffer {
  const file = path.join(dataDir, SECRET_KEY_FILE);
  if (!secretKey && !existsSync(file)) writePrivateFile(file, randomBytes(32).toString("hex"));
  const key = secretKey ?? readFileSync(file, "utf8").trim();
  if (SECRET_KEY_FORM.test(key)) return Buffer.from(key, "hex");
  throw new Error(
    `${file} is not 64 hex digits. Bring back the original, or delete it and enter the stored secrets again.`,
  );
}

/**
 * Encrypts secrets for the database, with a key that is kept outside it.
 * `owner` names the row that a secret belongs to, so that one copied to another row doesn't open.
 */
export function createSecretBox(config: Pick<Config, "secretKey" | "dataDir">) {
  const key = loadKey(config);
  /** Undefined if it was sealed with another key, or for another owner. */
  function tryOpen(box: string, owner: string): string | undefined {
    const bytes = Buffer.from(box.slice("v1.".length), "base64url");
    try {
      const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12), { authTagLength: 16 });
      decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(12, 28));
      return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
    } catch {
      return undefined;
    }
  }

  return {
    seal(secret: string, owner: string): string {
      const nonce = randomBytes(12);
      const cipher = createCipheriv("aes-256-gcm", key, nonce).setAAD(Buffer.from(owner));
      const sealed = Buffer.concat([cipher.update(secret, "utf8"), cipher.final()]);
      return `v1.${Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64url")}`;
    },

    /** 256 bits that only this key gives for this purpose, and that say nothing about the key. */
    derive: (purpose: string): Buffer => Buffer.from(hkdfSync("sha256", key, "", purpose, 32)),

    tryOpen,

    open(box: string, owner: string): string {
      const secret = tryOpen(box, owner);
      if (secret !== undefined) return secret;
      throw new Refusal(
        "conflict",
        "A stored secret was encrypted with another key. Give every server the same ASKTHREAD_SECRET_KEY, or enter the secret again.",
        { reason: "wrong_secret_key" },
      );
    },
  };
}

export type SecretBox = ReturnType<typeof createSecretBox>;
