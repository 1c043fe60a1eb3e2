// Of a plan that is set inside an `exec` script, a rollout holds only the script's text and how it ended.
import { type AnyNode, type CallExpression, parse } from "acorn";
import { z } from "zod";
import { isObject } from "../json.ts";
import { planStatus } from "./reader.ts";
import { UNKNOWN, Values } from "./script-values.ts";

const MAX_SCRIPT_LENGTH = 256 * 1024;
/** How much larger than the script its values may be, all told. */
const MAX_GROWTH = 20;

/** As strict as Codex, since a script may catch the refusal. */
const planArguments = z.strictObject({
  explanation: z.string().nullish(),
  plan: z.array(z.strictObject({ step: z.string(), status: planStatus })),
});
export type Plan = Pick<z.infer<typeof planArguments>, "plan">;

function nodesIn(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    // The names in `a.b` and `{ b: c }` are no variables.
    const plainName = "computed" in node && !node.computed && ("key" in node ? "key" : "property");
    for (const [field, value] of Object.entries(node)) {
      if (field === plainName) continue;
      for (const child of [value].flat()) if (isObject(child) && "type" in child) nodes.push(child as never);
    }
  }
  return nodes;
}

const namesIn = (root: AnyNode) =>
  nodesIn(root).flatMap((node) => (node.type === "Identifier" ? node.name : []));

/** Such as `tools.update_plan` or `text`. */
function calleeOf({ callee }: CallExpression): string | undefined {
  if (callee.type === "Identifier") return callee.name;
  if (callee.type !== "MemberExpression" || callee.object.type !== "Identifier") return undefined;
  const { object, property, computed } = callee;
  if (property.type === "Literal") return `${object.name}.${property.value}`;
  return property.type === "Identifier" && !computed ? `${object.name}.${property.name}` : undefined;
}

/** Goes through the statements that a script which completes is certain to have run. */
class Reading {
  plan: Plan | undefined;
  readonly #values: Values;
  /** Names that can't be assigned again. */
  readonly #fixed = new Set<string>();
  /** A function may be called at any time, so nothing is known of what it names. */
  readonly #inFunctions: Set<string>;

  constructor(script: AnyNode) {
    this.#values = new Values(script.end * MAX_GROWTH);
    const inside = new Set<AnyNode>();
    for (const node of nodesIn(script)) {
      if (/Function|Class/.test(node.type) && !inside.has(node))
        for (const part of nodesIn(node)) inside.add(part);
    }
    this.#inFunctions = new Set([...inside].flatMap((node) => (node.type === "Identifier" ? node.name : [])));
  }

  /** With `mayFail`, a failure is caught, so all after the first thing that can fail is uncertain. */
  statements(body: AnyNode[], mayFail = false): void {
    for (const statement of body) {
      const names = namesIn(statement);
      if (names.includes("exit") || this.#inFunctions.has("exit")) return;
      if (this.#statement(statement)) continue;
      this.#forget(names);
      if (mayFail) return;
    }
  }

  /** Whatever names a constant may change it, or another that shares its parts. */
  #forget(names: string[]): void {
    const { constants } = this.#values;
    const mayChangeParts = names.some((name) => typeof constants.get(name) === "object");
    for (const name of names) if (!this.#fixed.has(name)) constants.delete(name);
    if (!mayChangeParts) return;
    for (const [name, value] of constants) if (typeof value === "object") constants.delete(name);
  }

  /** Whether all that it does is known. */
  #statement(node: AnyNode): boolean {
    switch (node.type) {
      case "ExpressionStatement":
        return this.#expression(node.expression);
      case "VariableDeclaration":
        return node.declarations.every(({ id, init }) => {
          const value = this.#values.of(init);
          if (value === UNKNOWN || id.type !== "Identifier") {
            for (const name of namesIn(id)) this.#values.constants.delete(name);
            return Boolean(init && this.#expression(init));
          }
          const isFixed = node.kind === "const" && typeof value !== "object";
          if (!isFixed && this.#inFunctions.has(id.name)) return false;
          if (isFixed) this.#fixed.add(id.name);
          this.#values.constants.set(id.name, value);
          return true;
        });
      case "TryStatement": {
        this.statements(node.block.body, true);
        // The block's own names end with it.
        for (const name of namesIn(node.block)) this.#fixed.delete(name);
        return false;
      }
      default:
        return false;
    }
  }

  /** A call that nothing awaits is discarded when the script ends. */
  #expression(node: AnyNode, isAwaited = false): boolean {
    if (node.type === "AwaitExpression") return this.#expression(node.argument, true);
    if (node.type !== "CallExpression" || node.optional) return this.#values.of(node) !== UNKNOWN;
    const [first] = node.arguments;
    const callee = calleeOf(node);
    if (callee === "tools.update_plan") {
      const { data } = planArguments.safeParse(this.#values.of(first));
      for (const { step } of data?.plan ?? []) this.#values.spend(step.length);
      if (data && isAwaited) this.plan = { plan: data.plan };
      return Boolean(data);
    }
    const awaitsAll = isAwaited && (callee === "Promise.all" || callee === "Promise.allSettled");
    const parts = awaitsAll && first?.type === "ArrayExpression" ? first.elements : node.arguments;
    let isKnown = awaitsAll || callee === "text" || callee === "JSON.stringify";
    for (const part of parts) {
      if (!part || this.#expression(part, parts !== node.arguments)) continue;
      this.#forget(namesIn(part));
      isKnown = false;
    }
    return isKnown;
  }
}

const declaresTools = (script: AnyNode) =>
  nodesIn(script).some((node) => "id" in node && node.id && namesIn(node.id).includes("tools"));

/** The last plan that the script is certain to have set, if it completed. It is parsed and never run. */
export function planOfScript(source: string): Plan | undefined {
  if (source.length > MAX_SCRIPT_LENGTH || !source.includes("update_plan")) return undefined;
  try {
    const script = parse(source, { ecmaVersion: "latest", sourceType: "module" });
    if (declaresTools(script)) return undefined;
    const reading = new Reading(script);
    reading.statements(script.body);
    return reading.plan;
  } catch (error) {
    // No JavaScript, or too deep or too large to follow.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}
