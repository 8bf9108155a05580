/** Reads `{sources, scripts}`, and prints what TypeScript's parser finds wrong with them. */
import ts from "typescript";

const { sources, scripts } = await new Response(Deno.stdin.readable).json();
const parse = (text) => ts.createSourceFile("a.js", text, ts.ScriptTarget.ESNext);
const faults = [];

/** The tree as nested lists, with no trace of comments or layout. */
function shape(node) {
  const children = [];
  ts.forEachChild(node, (child) => void children.push(shape(child)));
  return [node.kind, ts.isSourceFile(node) ? "" : node.text, children];
}

function exportedNames(file) {
  return file.statements.flatMap((node) => {
    if (ts.isExportDeclaration(node)) return node.exportClause.elements;
    if (!node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    return node.declarationList?.declarations ?? [node];
  }).map(({ name }) => name.text);
}

for (const [path, { written, stripped, body }] of Object.entries(sources)) {
  const file = parse(written);
  if (JSON.stringify(shape(file)) !== JSON.stringify(shape(parse(stripped)))) {
    faults.push(`${path} changes once its comments and indents are dropped`);
  }
  const returned = parse(body).statements.at(-1).expression.properties.map(({ name }) => name.text);
  if (`${returned.sort()}` !== `${exportedNames(file).sort()}`) {
    faults.push(`${path} loses an export`);
  }
}
const AsyncFunction = (async () => {}).constructor;
for (const [name, text] of Object.entries(scripts)) {
  try {
    AsyncFunction(`"use strict";${text.replaceAll("import.meta.url", "''")}`);
  } catch (error) {
    faults.push(`${name}: ${error}`);
  }
}
console.log(JSON.stringify(faults));
