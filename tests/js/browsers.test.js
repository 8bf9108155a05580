/** Holds the pages' source to what the oldest supported browsers have. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { lacking, OLDEST } from "./browsers/data.js";
import { isEs5, scriptFeatures } from "./browsers/scripts.js";
import { markupFeatures, styleFeatures } from "./browsers/styles.js";

/** Features that a browser may lack, with what then happens. */
const HARMLESS = {
  "api.Document.exitFullscreen": "Its button is hidden.",
  "api.Document.fullscreenElement": "Its button is hidden.",
  "api.Document.fullscreenEnabled": "It is undefined, which hides the button for full screen.",
  "api.Element.contextmenu_event": "There is no menu to prevent.",
  "api.Element.requestFullscreen": "Its button is hidden.",
  "api.Element.touchmove_event": "Without a touch screen there is no fling to prevent.",
  "api.Element.wheel_event": "A pinch and two buttons zoom too.",
  "api.Navigator.share": "The text is copied instead.",
  "api.PointerEvent.getCoalescedEvents": "It is called only if it is there.",
  "css.at-rules.page": "The browser prints with its own margins.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.font-family.ui-monospace": "The next font in the list is used.",
  "css.properties.overscroll-behavior": "The page can bounce, though not from the board.",
  "css.properties.resize": "The field keeps its size.",
  "css.properties.size": "In @page. The print dialog then offers to turn the paper.",
  "html.global_attributes.autocapitalize": "A real keyboard adds no capitals.",
};

const read = (file) => readFileSync(file, "utf-8");
const FIRST_SCRIPT = read("static/js/old-browsers.js");
const isHarmless = (path) => Object.keys(HARMLESS).some((it) => `${path}.`.startsWith(`${it}.`));
const isSupplied = (path) =>
  path.startsWith("api.Element.") && FIRST_SCRIPT.includes(`"${path.split(".")[2]}",`);

function sources(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  const files = names.map((name) => `${Deno.cwd()}/${folder}/${name}`.replaceAll("\\", "/"));
  assert.ok(files.length);
  return new Map(files.map((file) => [file, read(file)]));
}

function tooNew(uses) {
  return uses.filter(({ path }) => !(isHarmless(path) || isSupplied(path))).flatMap((use) => {
    const browsers = lacking(use.path, use.prefixes);
    const fault = use.fault ?? (browsers.length && `is missing in ${browsers.join(", ")}`);
    return fault ? [{ ...use, fault }] : [];
  });
}

function assertNoneTooNew(uses) {
  const lines = tooNew(uses).map((it) => `${it.file}:${it.line}: ${it.path} ${it.fault}`);
  assert.ok(!lines.length, `\n${lines.join("\n")}`);
}

const inEach = (files, features) =>
  [...files].flatMap(([file, text]) => features(text).map((use) => ({ ...use, file })));

Deno.test("the styles work in the oldest browsers", () => {
  assertNoneTooNew(inEach(sources("static/css", ".css"), styleFeatures));
});

Deno.test("the templates work in the oldest browsers", () => {
  assertNoneTooNew(inEach(sources("templates", ".html"), markupFeatures));
});

Deno.test("the scripts work in the oldest browsers", () => {
  assertNoneTooNew(scriptFeatures(sources("static/js", ".js")));
});

Deno.test("a browser that is too old can run the script that says so, and is told what it needs", () => {
  assert.ok(isEs5(FIRST_SCRIPT));
  assert.ok(!isEs5("var twice = (x) => 2 * x;"));
  const { safari, chrome, firefox } = OLDEST;
  const needs = `Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}`;
  assert.ok(read("templates/base.html").includes(needs));
});

/** Each sample must be faulted for the one feature beside it, or for none. */
function assertCaught(samples, usesOf) {
  samples.forEach(([sample, feature], index) => {
    const found = new Set(tooNew(usesOf(sample, index)).map(({ path }) => path.split(".").at(-1)));
    assert.deepEqual([...found], feature ? [feature] : [], sample);
  });
}

Deno.test("styles that are too new are caught", () => {
  assertCaught([
    ["a { width: min(100cqw, 1px) }", "container_query_length_units"],
    ["a { --tall: calc(100dvh - 1px) }", "viewport_percentage_units_dynamic"],
    ["a:has(b) { top: 0 }", "has"],
    ["a { translate: 0 1px }", "translate"],
    ["a { overflow: clip }", "clip"],
    ["a { grid-template-rows: subgrid }", "subgrid"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
    ["a { & b { top: 0 } }", "nesting"],
    ["a { b { top: 0 } }", "nesting"],
    ["@container (min-width: 1px) { a { top: 0 } }", "container"],
    ["@media (width < 1px) { a { top: 0 } }", "range_syntax"],
    ["@media (hover) or (color) { a { top: 0 } }", "or_syntax"],
    ["a { user-select: none }", "user-select"],
    ["a { -webkit-user-select: none; user-select: none }", null],
    ["@supports (top: 1dvh) { a { top: 1dvh } }", null],
    ["@supports (top: 1dvh) { a { top: 1lh } }", "lh"],
    ["a:is(b, :not(c)) { inset: 0; aspect-ratio: 1 }", null],
  ], styleFeatures);
});

Deno.test("markup that is too new is caught", () => {
  assertCaught([
    ["<search></search>", "search"],
    ['<div id="a" popover>', "popover"],
    ['<details name="a">', "name"],
    ['<input type="week">', "type_week"],
    ['<dialog class="popover" inert>', null],
  ], markupFeatures);
});

Deno.test("scripts that are too new are caught", () => {
  const pen = 'document.createElement("canvas").getContext("2d")';
  const samples = [
    ["[1].toSorted();", "toSorted"],
    ['JSON.parse("[]").toReversed();', "toReversed"],
    ["Object.groupBy([], String);", "groupBy"],
    ["Promise.withResolvers();", "withResolvers"],
    ["new Set().union(new Set());", "union"],
    ["new Map().keys().map(String);", "map"],
    ["new Intl.Segmenter();", "Segmenter"],
    ["AbortSignal.timeout(1);", "timeout_static"],
    ["requestIdleCallback(() => {});", "requestIdleCallback"],
    ["new OffscreenCanvas(1, 1);", "OffscreenCanvas"],
    [`${pen}?.roundRect(0, 0, 1, 1);`, "roundRect"],
    [`${pen}.filter = "none";`, "filter"],
    ["document.forms[0].requestSubmit();", "requestSubmit"],
    ["const { size } = new URLSearchParams();", "size"],
    ['/** @type {Partial<HTMLElement>} */ const it = { popover: "auto" };', "popover"],
    ['document.body.ariaSort = "none";', "ariaSort"],
    ['addEventListener("scrollend", () => {});', "scrollend_event"],
    ["async () => { for await (const part of new ReadableStream()); };", "@@asyncIterator"],
    ["class A { static {} }", "initialization_blocks"],
    ["class A { b = (1); }", "public_class_fields"],
    ["/(?<=a)b/;", "lookbehind_assertion"],
    ["/a/v;", "unicodeSets"],
    ["{ using a = null; }", "using"],
    ['import "./24.js"; await 1;', null],
    ["await 1;", "top_level"],
    ['[1].filter(Boolean).at(-1); new Set().size; document.body.ariaLabel = "a";', null],
  ];
  const file = (index) => `/samples/${index}.js`;
  const uses = scriptFeatures(new Map(samples.map(([text], i) => [file(i), `${text} export {};`])));
  assertCaught(samples, (_, index) => uses.filter((use) => use.file === file(index)));
});
