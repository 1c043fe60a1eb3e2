import { decodeNamedCharacterReference } from "decode-named-character-reference";
import { decodeNumericCharacterReference } from "micromark-util-decode-numeric-character-reference";

export const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z][a-z\d]{1,31}));/gi;

export const withEntitiesRead = (text: string): string =>
  text.replace(ENTITY, (entity, decimal, hex, name) =>
    name
      ? decodeNamedCharacterReference(name) || entity
      : decodeNumericCharacterReference(decimal ?? hex, hex ? 16 : 10),
  );
