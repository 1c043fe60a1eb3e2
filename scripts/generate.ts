// npm run generate: writes again each part of a page that is made from the registry.
import { readFileSync, writeFileSync } from "node:fs";
import { PAGES, withGeneratedParts } from "./generated-parts.ts";

for (const file of PAGES) writeFileSync(file, withGeneratedParts(readFileSync(file, "utf8")));
