import assert from "node:assert/strict";
import { Breath } from "../../static/js/board/breath.js";

function breathes(breath, time, hasFingerMoved) {
  const before = breath.swell;
  breath.advance(time, hasFingerMoved);
  return breath.swell !== before;
}

Deno.test("a late frame holds the breath until the finger rests", () => {
  const breath = new Breath();
  breath.advance(5000, true);
  const moving = [5016, 5032, 5070, 5086].map((time) => breathes(breath, time, true));
  const resting = [5102, 5400, 5416].map((time) => breathes(breath, time, false));
  assert.deepEqual(moving, [true, true, false, false]);
  assert.deepEqual(resting, [false, true, true]);
});
