// Made-up secrets. They are put together here, so that no scanner finds one in the source.
import { createHash } from "node:crypto";

export const ALPHABETS = {
  base62: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789",
  base64: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
  base64url: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_",
  base32: "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
  letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  hex: "0123456789abcdef",
  digits: "0123456789",
};

/** The same for the same seed. */
export function randomText(length: number, seed: unknown = 0, alphabet = ALPHABETS.base62): string {
  const bytes = createHash("shake256", { outputLength: length }).update(`${seed} ${length}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join("");
}

export const githubToken = (seed: unknown = 0): string => `ghp_${randomText(36, seed)}`;

export const curlWith = (token: string): string =>
  `curl -H "Authorization: Bearer ${token}" https://api.github.com/user`;
