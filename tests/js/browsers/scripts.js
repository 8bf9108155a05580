/**
 * The features that scripts use, as `{file, path, line}`. TypeScript says what each name refers
 * to, so that the canvas's `filter` is not taken for an array's.
 */
import ts from "typescript";
import { beneath, isKnown, lacking } from "./data.js";

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noEmit: true,
  types: [],
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};
const BUILT_INS = beneath("javascript.builtins");
// Asking TypeScript about a name is slow, and most names are the project's own.
const LISTED_NAMES = new Set(
  [...BUILT_INS, ...beneath("api")]
    .map((path) => path.split(".").at(-1).replace(/_static$/, "").replace(/(.*)_event$/, "on$1")),
);
const PARSED_LIBRARIES = new Map();
const PATTERNS = [
  [/\(\?<[=!]/, "regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "regular_expressions.modifier"],
  [/\/[a-z]*v[a-z]*$/, "builtins.RegExp.unicodeSets"],
];

/** `sources` maps each file's path to its text. */
export function scriptFeatures(sources) {
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile, fileExists, getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (file, options) => {
    const parsed = PARSED_LIBRARIES.get(file) ?? getSourceFile(file, options);
    if (!sources.has(file)) PARSED_LIBRARIES.set(file, parsed);
    return parsed;
  };
  host.readFile = (file) => sources.get(file) ?? readFile(file);
  host.fileExists = (file) => sources.has(file) || fileExists(file);
  host.directoryExists = undefined;
  const program = ts.createProgram([...sources.keys()], OPTIONS, host);
  const library = new Library(program);
  const files = [...sources.keys()].map((file) => program.getSourceFile(file));
  const imported = new Set(
    files.flatMap((file) => file.statements).filter((node) => node.moduleSpecifier)
      .map((node) => library.checker.getSymbolAtLocation(node.moduleSpecifier)?.valueDeclaration),
  );

  const uses = [];
  for (const file of files) {
    const visit = (node) => {
      const syntax = syntaxOf(node, imported.has(file));
      for (const use of [...syntax, ...library.pathsOf(node).map((path) => ({ path }))]) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ ...use, file: file.fileName, line: line + 1 });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return uses;
}

/** Whether a script parses in a browser of 2009. */
export function isEs5(text) {
  const as = (target) => ts.transpile(text, { target });
  return as(ts.ScriptTarget.ES5) === as(ts.ScriptTarget.ESNext);
}

function syntaxOf(node, isImported) {
  const use = (path, fault) => [{ path: `javascript.${path}`, fault }];
  const scope = (it) =>
    ts.findAncestor(it, (up) => ts.isFunctionLike(up) || ts.isPropertyDeclaration(up));
  if (ts.isClassStaticBlockDeclaration(node)) return use("classes.static.initialization_blocks");
  if (ts.isImportAttributes(node)) return use("statements.import.import_attributes");
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
    return use("statements.using");
  }
  if (ts.isRegularExpressionLiteral(node)) {
    return PATTERNS.filter(([it]) => it.test(node.text)).flatMap(([, path]) => use(path));
  }
  if (ts.isPropertyAccessExpression(node) && ts.isMetaProperty(node.expression)) {
    return use(`operators.import_meta.${node.name.text}`);
  }
  // The data calls these two partial in Safari 15, and its notes name the cases that fail.
  if (ts.isAwaitExpression(node) && isImported && !scope(node)) {
    return use("operators.await.top_level", "fails in Safari in a module that others import");
  }
  if (
    ts.isParenthesizedExpression(node) && scope(node)?.kind === ts.SyntaxKind.PropertyDeclaration
  ) {
    return use("classes.public_class_fields", "can fail in Safari 15 with parentheses in a value");
  }
  return [];
}

/** The names that the language and the browser define. */
class Library {
  #program;
  /** The data lists a mixin's members under the interfaces that take it in. */
  #heirs = new Map();

  constructor(program) {
    this.#program = program;
    this.checker = program.getTypeChecker();
    const files = program.getSourceFiles().filter((it) => program.isSourceFileDefaultLibrary(it));
    for (const node of files.flatMap((file) => file.statements).filter(ts.isInterfaceDeclaration)) {
      for (const { expression } of node.heritageClauses?.[0].types ?? []) {
        this.#heirs.set(expression.text, [
          ...this.#heirs.get(expression.text) ?? [],
          node.name.text,
        ]);
      }
    }
  }

  pathsOf(node) {
    const { checker } = this;
    const { parent } = node;
    if (ts.isForOfStatement(node) && node.awaitModifier) {
      return [`api.${checker.getTypeAtLocation(node.expression).symbol?.name}.@@asyncIterator`];
    }
    if (ts.isStringLiteral(node) && /addEventListener$/.test(parent.expression?.getText())) {
      return ["Element", "HTMLElement", "Document", "Window"]
        .map((owner) => `api.${owner}.${node.text}_event`).filter(isKnown).slice(0, 1);
    }
    if (!ts.isIdentifier(node) || !LISTED_NAMES.has(node.text)) return [];
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      const type = checker.getTypeAtLocation(parent.expression);
      const isCall = ts.isCallExpression(parent.parent);
      return type.flags & ts.TypeFlags.Any && isCall ? byName(node.text) : this.#member(type, node);
    }
    if (ts.isObjectLiteralExpression(parent.parent) && parent.name === node) {
      return this.#member(checker.getContextualType(parent.parent), node);
    }
    if (ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === node) {
      return this.#member(checker.getTypeAtLocation(parent.parent), node);
    }
    return this.#paths(checker.getSymbolAtLocation(node));
  }

  #member(type, { text }) {
    const owner = type && this.checker.getApparentType(type.getNonNullableType());
    return this.#paths(owner?.getProperty(text), owner?.symbol?.name);
  }

  #paths(symbol, receiver) {
    const declaration = symbol?.declarations
      ?.find((it) => this.#program.isSourceFileDefaultLibrary(it.getSourceFile()));
    if (!declaration) return [];
    const { name } = symbol;
    const holder = ts.findAncestor(declaration.parent, (it) => it.name);
    if (!holder || holder.name.text === "global") {
      return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`]
        .filter(isKnown).slice(0, 1);
    }
    const declared = holder.name.text.replace(/^Readonly|(Constructor|Object)$/g, "") || "Object";
    const owners = [receiver, declared, ...this.#heirs.get(declared) ?? []]
      .map((owner) =>
        owner?.replace(/^ObjectConstructor$/, "Object").replace(
          /.*\d+(Clamped)?Array$/,
          "TypedArray",
        )
      );
    const spellings = [name, `${name}_static`, name.replace(/^on(.*)/, "$1_event")];
    const paths = owners.flatMap((owner) =>
      ["api", "javascript.builtins", "javascript.builtins.Intl"]
        .flatMap((root) => spellings.map((spelling) => `${root}.${owner}.${spelling}`))
    );
    return [...paths, `api.${name}`].filter(isKnown).slice(0, 1);
  }
}

/** Where nothing says what a value is, its method is too new if every built-in of that name is. */
function byName(name) {
  const paths = BUILT_INS.filter((path) => path.endsWith(`.${name}`) && !path.includes("Temporal"));
  return paths.every((path) => lacking(path).length) ? paths.slice(0, 1) : [];
}
