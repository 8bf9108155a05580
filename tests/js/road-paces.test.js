import assert from "node:assert/strict";
import { paces } from "../../static/js/puzzles/shared/road-paces.js";

// Paper is held to the same cases, in test_paces.py.
const cases = Deno.readTextFileSync(new URL("../puzzles/roads/paces.json", import.meta.url));

for (const each of JSON.parse(cases)) {
  Deno.test(each.name, () => assert.deepEqual(paces(each.points, each.roads), each.paces));
}
