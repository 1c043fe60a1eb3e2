import type { AnyNode, ObjectExpression } from "acorn";

export const UNKNOWN = Symbol("unknown");

/** The values that a script spells out: literals, and the constants that hold them. Nothing is run. */
export class Values {
  readonly constants = new Map<string, unknown>();
  #room: number;

  /** Spreading a constant into the next can double a value with every line, so their size is bounded. */
  constructor(room: number) {
    this.#room = room;
  }

  spend(size: number): void {
    this.#room -= size;
    if (this.#room < 0) throw new RangeError("The script's values are too large.");
  }

  /** UNKNOWN if any part of it would have to be computed. */
  of(node: AnyNode | null | undefined): unknown {
    const value = node ? this.#read(node) : UNKNOWN;
    const isSized = typeof value === "string" || Array.isArray(value);
    this.spend(isSized ? value.length : Object.keys(Object(value)).length);
    return value;
  }

  #read(node: AnyNode): unknown {
    switch (node.type) {
      case "Literal":
        return node.regex ? UNKNOWN : node.value;
      case "Identifier":
        return this.constants.has(node.name) ? this.constants.get(node.name) : UNKNOWN;
      case "TemplateLiteral":
        return this.#joined(
          node.quasis.flatMap(({ value, tail }, index) =>
            tail ? [value.cooked] : [value.cooked, this.of(node.expressions[index])],
          ),
        );
      case "BinaryExpression": {
        const parts = node.operator === "+" ? [this.of(node.left), this.of(node.right)] : [];
        return parts.some((part) => typeof part === "string") ? this.#joined(parts) : UNKNOWN;
      }
      case "ArrayExpression": {
        const items = node.elements.flatMap((element) => {
          if (element?.type !== "SpreadElement") return [this.of(element)];
          const spread = this.of(element.argument);
          return Array.isArray(spread) ? spread : [UNKNOWN];
        });
        return items.includes(UNKNOWN) ? UNKNOWN : items;
      }
      case "ObjectExpression":
        return this.#object(node);
      default:
        return UNKNOWN;
    }
  }

  #joined(parts: unknown[]): unknown {
    return parts.every((part) => typeof part === "string" || typeof part === "number")
      ? parts.join("")
      : UNKNOWN;
  }

  #object({ properties }: ObjectExpression): unknown {
    const fields = properties.flatMap((property): [unknown, unknown][] => {
      if (property.type === "SpreadElement") {
        const spread = this.of(property.argument);
        return spread === UNKNOWN ? [[UNKNOWN, UNKNOWN]] : Object.entries(Object(spread));
      }
      const { key, computed, value } = property;
      const name = key.type === "Identifier" && !computed ? key.name : this.of(key);
      // An explanation is often computed, and is no part of the list.
      const field = this.of(value);
      return name === "explanation" && field === UNKNOWN ? [] : [[name, field]];
    });
    const isKnown = fields.every(([name, value]) => typeof name === "string" && value !== UNKNOWN);
    return isKnown ? Object.fromEntries(fields) : UNKNOWN;
  }
}
