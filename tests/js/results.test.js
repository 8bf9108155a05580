import assert from "node:assert/strict";
import {
  clockTime,
  readChallenge,
  winner,
  writeChallenge,
} from "../../static/js/pages/play/results.js";

const ADA = { name: "Ada", stars: 3, tries: 2, seconds: 71 };

Deno.test("a time reads as a clock does", () => {
  const times = [0, 9, 71, 600, 3723].map(clockTime);
  assert.deepEqual(times, ["0:00", "0:09", "1:11", "10:00", "1:02:03"]);
});

Deno.test("stars decide, then tries, then time", () => {
  for (
    const [mine, by] of [
      [{ stars: 2, tries: 1, seconds: 1 }, "stars"],
      [{ stars: 3, tries: 3, seconds: 1 }, "tries"],
      [{ stars: 3, tries: 2, seconds: 72 }, "time"],
    ]
  ) {
    assert.deepEqual(winner(mine, ADA), { isMine: false, by });
    assert.deepEqual(winner(ADA, mine), { isMine: true, by });
  }
  assert.equal(winner(ADA, ADA), null);
  assert.equal(winner({ stars: 3, tries: 2 }, ADA), null);
});

Deno.test("a challenge holds a name and a score, and nothing else of a record", () => {
  assert.equal(writeChallenge({ ...ADA, best: 520, winner: 99 }), "by=Ada&beat=3-2-71s");
  for (const name of ["", "Zoë & <b>#1</b> 100%", "李 🐦"]) {
    for (const seconds of [0, 71, undefined]) {
      const challenge = { ...ADA, name, seconds };
      assert.deepEqual(readChallenge(`#${writeChallenge(challenge)}`), challenge);
    }
  }
});

Deno.test("a link that is cut short is damaged, and one in a sentence is whole", () => {
  const whole = writeChallenge(ADA);
  for (let end = "by".length; end < whole.length; end++) {
    assert.equal(readChallenge(whole.slice(0, end)), "damaged");
  }
  for (const score of ["4-1-1s", "3-0-1s", "3-1--1s", "%"]) {
    assert.equal(readChallenge(`beat=${score}`), "damaged");
  }
  assert.deepEqual(readChallenge(`${whole}).`), ADA);
  assert.equal(readChallenge(""), null);
});

Deno.test("a name is one short line", () => {
  const { name } = readChallenge(`by=A%0A%E2%80%AE${"b".repeat(99)}&beat=3-1-5s`);
  assert.equal(name, `A ${"b".repeat(22)}`);
});
