/** Holds the pages' source to its layers. A type that a comment imports counts as an import. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A folder may import itself and those after it. */
const LAYERS = ["pages", "components", "puzzles", "board", "net", "lib"];
const ROOT = new URL("../../static/js/", import.meta.url);
const IMPORT = /\b(?:from|import)\s*\(?\s*"(\.[^"]*)"/g;

/** Every rule that these sources break. They are given by their paths under `static/js`. */
function faults(sources) {
  const imports = new Map(
    Object.entries(sources).map(([path, text]) => [
      path,
      new Set([...text.matchAll(IMPORT)].map(([, to]) => posix.join(posix.dirname(path), to))),
    ]),
  );
  const found = [];
  for (const [from, targets] of imports) {
    for (const to of targets) {
      const fault = imports.has(to) ? wrongDirection(from, to) : "is missing";
      if (fault) found.push(`${from} imports ${to}, which ${fault}`);
    }
  }
  return [...found, ...cycles(imports)];
}

function wrongDirection(from, to) {
  // A page is `pages/NAME.js`, with the folder `pages/NAME/` if it has more files.
  const [[layer, owner], [toLayer, toOwner]] = [from, to].map((path) => path.split(/[/.]/));
  if (![layer, toLayer].every((it) => LAYERS.includes(it))) return "crosses out of the layers";
  if (LAYERS.indexOf(toLayer) < LAYERS.indexOf(layer)) return "is in a higher layer";
  if (layer !== toLayer || owner === toOwner) return null;
  if (layer === "pages") return "belongs to another page";
  return layer === "puzzles" && toOwner !== "shared" ? "is not shared between puzzles" : null;
}

function cycles(imports) {
  const [found, done] = [[], new Set()];
  function visit(path, trail) {
    if (trail.includes(path)) found.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
    else if (!done.has(path)) {
      for (const to of imports.get(path) ?? []) visit(to, [...trail, path]);
      done.add(path);
    }
  }
  for (const path of imports.keys()) visit(path, []);
  return found;
}

Deno.test("imports run one way", () => {
  const paths = readdirSync(ROOT, { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .map((path) => path.replaceAll("\\", "/"));
  assert.ok(paths.includes("board/surface.js"));
  const sources = paths.map((path) => [path, readFileSync(new URL(path, ROOT), "utf8")]);
  assert.deepEqual(faults(Object.fromEntries(sources)), []);
});

Deno.test("each kind of wrong import is found, however it is written", () => {
  for (
    const [from, text, to, fault] of [
      ["lib/a.js", 'import { b } from "../net/b.js";', "net/b.js", /higher layer/],
      ["net/a.js", '/** @import { B } from "../board/b.js" */', "board/b.js", /higher layer/],
      ["board/a.js", 'await import("../pages/b.js");', "pages/b.js", /higher layer/],
      ["pages/a.js", 'import "./b/c.js";', "pages/b/c.js", /another page/],
      ["puzzles/a.js", 'export {\n  b,\n} from "./b.js";', "puzzles/b.js", /not shared/],
      ["puzzles/shared/a.js", 'import "../b.js";', "puzzles/b.js", /not shared/],
      ["pages/a.js", 'import "../misc/b.js";', "misc/b.js", /out of the layers/],
      ["lib/a.js", 'import "./gone.js";', "lib/b.js", /missing/],
    ]
  ) assert.match(faults({ [from]: text, [to]: "" }).join(), fault);
});

Deno.test("a cycle is found, and two ways to one file are not one", () => {
  const sources = { "lib/a.js": 'import "./b.js"; import "./c.js"', "lib/b.js": 'import "./c.js"' };
  assert.deepEqual(faults({ ...sources, "lib/c.js": "" }), []);
  assert.deepEqual(faults({ ...sources, "lib/c.js": 'import "./b.js"' }), [
    "lib/b.js → lib/c.js → lib/b.js",
  ]);
});
