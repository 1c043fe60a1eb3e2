/** Which workspace packages each package may import. */
const PACKAGE_IMPORTS: Record<string, string[]> = {
  "packages/shared": [],
  "packages/client": ["shared"],
  "packages/secrets": ["shared"],
  "packages/channels": ["shared", "secrets"],
  "packages/mcp-server": ["shared", "client"],
  "packages/plugins/sdk": ["shared"],
  "packages/task-history": [],
  "packages/change-agent": ["shared", "client", "secrets"],
  server: ["shared", "secrets", "channels", "plugin-sdk", "task-history"],
  ui: ["shared", "client", "task-history"],
  cli: [
    "shared",
    "client",
    "secrets",
    "channels",
    "mcp-server",
    "plugin-sdk",
    "task-history",
    "change-agent",
    "server",
  ],
};

/** These run anywhere, so they import nothing but these libraries, not even Node. */
const PURE_PACKAGES: Record<string, string[]> = {
  "packages/shared": ["zod"],
  "packages/task-history": ["zod", "acorn"],
};

/** The server's features, highest first. A feature imports only from its own layer and those below. */
const SERVER_LAYERS = [
  ["http", "doctor"],
  [
    "channels",
    "connections",
    "plugins",
    "change-requests",
    "task-lists",
    "people",
    "administration",
    "single-sign-on",
    "metrics",
  ],
  ["board", "insights"],
  ["threads"],
  ["cards"],
  ["wakes", "issues", "documents", "activity"],
  ["companies", "access"],
  ["platform"],
];

/** A source file's imports: relative ones as paths from the repository root, the rest as written. */
export type Imports = { files: string[]; packages: string[] };
export type ImportGraph = Map<string, Imports>;

export const PACKAGE_FOLDERS = Object.keys(PACKAGE_IMPORTS);

const packageOf = (file: string) => PACKAGE_FOLDERS.find((folder) => file.startsWith(`${folder}/`));
const featureOf = (file: string) => /^server\/src\/([^/]+)\//.exec(file)?.[1];
const layerOf = (feature: string) => SERVER_LAYERS.findIndex((layer) => layer.includes(feature));

function packageFault(file: string, specifier: string): string | undefined {
  const folder = packageOf(file) ?? "";
  const only = PURE_PACKAGES[folder];
  if (only && !only.includes(specifier.split("/")[0] ?? ""))
    return `${folder} may import only ${only.join(" and ")}`;
  const sibling = /^@askthread\/([^/]+)/.exec(specifier)?.[1];
  if (sibling && !PACKAGE_IMPORTS[folder]?.includes(sibling)) return `${folder} may not import ${sibling}`;
}

function fileFault(file: string, imported: string): string | undefined {
  if (imported === "package.json") return;
  if (packageOf(imported) !== packageOf(file)) return "import another package by its name";
  const [from, to] = [featureOf(file), featureOf(imported)];
  if (!from || from === "testing") return;
  if (layerOf(from) < 0) return `give "${from}" a layer in scripts/import-rules.ts`;
  if (!to || layerOf(to) < layerOf(from)) return `${from} may import only its own layer and lower ones`;
}

function findCycles(graph: ImportGraph): string[] {
  const cycles: string[] = [];
  const finished = new Set<string>();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) {
      cycles.push(`Import cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" -> ")}`);
    } else if (!finished.has(file)) {
      for (const next of graph.get(file)?.files ?? []) visit(next, [...trail, file]);
      finished.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

export function findImportFaults(graph: ImportGraph): string[] {
  const faults: string[] = [];
  for (const [file, { files, packages }] of graph) {
    const check = (imported: string, fault: string | undefined) =>
      fault && faults.push(`${file} imports ${imported}: ${fault}`);
    for (const imported of files) check(imported, fileFault(file, imported));
    for (const specifier of packages) check(specifier, packageFault(file, specifier));
  }
  return [...faults, ...findCycles(graph)];
}
