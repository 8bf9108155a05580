import assert from "node:assert/strict";
import { readNumber } from "../../static/js/lib/typed-number.js";

Deno.test("a number is read as people type it", () => {
  const typed = {
    " 12 ": 12,
    "7,5": 7.5,
    ",5": 0.5,
    "0,125": 0.125,
    "１２": 12,
    "1,217.9": 1217.9,
    "1 200": 1200,
    "−3": -3,
  };
  for (const [text, number] of Object.entries(typed)) {
    assert.deepEqual(readNumber(text), { number });
  }
});

Deno.test("a comma that could mean two things is refused, with both ways to write it", () => {
  assert.match(readNumber("1,217").fault ?? "", /Write 1217, or 1,2170/);
  assert.deepEqual(readNumber("1,2170"), { number: 1.217 });
});

Deno.test("what is no number, or too large a one, is refused", () => {
  assert.match(readNumber("9".repeat(16)).fault ?? "", /too large/);
  for (const text of ["", "1,21.7", "twelve", "12 km", "1.2.3", "0x10", "1 2"]) {
    assert.match(readNumber(text).fault ?? "", /only a number/);
  }
});
