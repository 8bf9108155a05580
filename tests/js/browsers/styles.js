/** The features that a style sheet or a template uses, as `{path, line, prefixes?}`. */
import { parse, property, walk } from "css-tree";
import { beneath, isKnown } from "./data.js";

const TYPES = beneath("css.types");
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** What an `@supports` rule asks about may be used inside it. */
export function styleFeatures(text) {
  const uses = [];
  const guards = [];
  const sheet = parse(text, { positions: true, parseCustomProperty: true });
  walk(sheet, {
    enter(node) {
      if (node.type === "Atrule") guards.push(new Set());
      const isAsked = this.atrulePrelude && this.atrule.name === "supports";
      for (const path of pathsOf(node, this)) {
        if (isAsked) guards.at(-1).add(path);
        if (guards.some((guard) => guard.has(path))) continue;
        uses.push({ path, line: node.loc.start.line, prefixes: prefixesOf(node, this.block) });
      }
    },
    leave(node) {
      if (node.type === "Atrule") guards.pop();
    },
  });
  return uses;
}

function pathsOf(node, { atrule, atrulePrelude, declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...rule ? ["css.selectors.nesting"] : []];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Raw":
      // The parser gives up on a nested rule that doesn't begin with &.
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return property(node.property).vendor ? [] : [`css.properties.${node.property}`];
    case "Function":
      return TYPES.filter((path) => path.endsWith(`.${node.name}`)).slice(0, 1);
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([start]) => start.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    case "Identifier":
      if (declaration) return [`css.properties.${declaration.property}.${node.name}`];
      return atrulePrelude && atrule.name === "media" && node.name === "or"
        ? ["css.at-rules.media.or_syntax"]
        : [];
    default:
      return [];
  }
}

/** The vendor prefixes under which a block also sets a declaration's property. */
function prefixesOf(node, block) {
  if (!block) return [];
  const names = block.children.toArray().filter((it) => it.property).map((it) => it.property);
  const twins = names.map(property).filter((it) => it.basename === node.property);
  return node.type === "Declaration" ? twins.map((it) => it.vendor) : ["-webkit-"];
}

export function markupFeatures(text) {
  return [...text.matchAll(/<([a-z][a-z0-9]*)\b([^>]*)>/g)].flatMap((tag) => {
    const element = `html.elements.${tag[1]}`;
    const attributes = [...tag[2].matchAll(/([a-z-]+)(?:="([^"]*)")?/g)];
    const paths = attributes.flatMap(([, name, value]) => [
      `${element}.${name}`,
      `${element}.${name}_${value}`,
      `html.global_attributes.${name}`,
    ]);
    const line = text.slice(0, tag.index).split("\n").length;
    return [element, ...paths].filter(isKnown).map((path) => ({ path, line }));
  });
}
