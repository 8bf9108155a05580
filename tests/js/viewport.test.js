import assert from "node:assert/strict";
import { Viewport } from "../../static/js/board/viewport.js";

Deno.test("a repair is brought into view, zooming out only if it must", () => {
  const view = new Viewport({ width: 200, height: 100, radius: 0.5 }, () => {});
  const where = () => [view.zoom, view.left, view.top];
  view.pin([0, 0], [0, 0], 10);
  view.revealAll([[2, 2], [18, 9]]);
  view.revealAll([]);
  assert.deepEqual(where(), [10, 0, 0]);
  view.revealAll([[148, 50], [152, 50]]);
  assert.deepEqual(where(), [10, 140, 40]);
  const far = [[10, 90], [90, 10]];
  view.revealAll(far);
  assert.ok(far.every((point) => view.shows(point)));
  assert.equal(view.zoom, 2);
});
