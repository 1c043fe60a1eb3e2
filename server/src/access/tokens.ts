import { hash, randomBytes } from "node:crypto";

/** The prefix lets a person, or a secret scanner, tell what a token is. */
export const newToken = (purpose: string, bits: Buffer = randomBytes(32)): string =>
  `askthread_${purpose}_${bits.toString("base64url")}`;

/** A token is 256 random bits, so a fast hash is as safe as a slow one. */
export const hashToken = (token: string) => hash("sha256", token, "base64url");
