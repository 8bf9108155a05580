/** Merging progress, and reading it from a file or a link. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fromFile, fromLink, toFragment, toText } from "../../static/js/pages/progress/format.js";
import { merge } from "../../static/js/pages/progress/merge.js";

const NOTHING = { boards: {}, days: [], levels: {}, mastery: {} };
const SAMPLE = readFileSync(
  new URL("../compatibility/browser/progress-1.json", import.meta.url),
  "utf8",
);
const read = (text) => fromFile(new Blob([text]));

/** Three devices' progress at a time, from few names and values, so that they often collide. */
function* trios(count) {
  let state = 15;
  const pick = (...choices) => {
    state = state * 48271 % 2147483647;
    return choices[state % choices.length];
  };
  const some = (names) => names.filter(() => pick(true, true, false));
  const table = (names, make) => Object.fromEntries(some(names).map((name) => [name, make()]));
  const progress = () =>
    merge(NOTHING, {
      boards: table(["line-0000000a", "maze-0000000b"], () => ({
        stars: pick(0, 1, 2, 3),
        best: pick(null, -1, 0, 12.5, 30),
        tries: pick(0, 1, 5),
        help: pick(0, 2, 3),
        won: pick(true, false),
        seconds: pick(undefined, 0, 7, 90),
        day: pick(undefined, "2027-01-01", "2038-12-17"),
        journey: pick(undefined, true),
        skipped: pick(undefined, true),
      })),
      days: some(["2027-01-02", "2027-01-01", "2026-12-25"]),
      levels: table(["maze.easy", "line.hard"], () => ({ stars: pick(1, 3), wins: pick(0, 9) })),
      mastery: table(["bfs", "constructor"], () => pick(1, 2)),
    });
  while (count--) yield [progress(), progress(), progress()];
}

Deno.test("neither the order nor the number of merges matters", () => {
  for (const [a, b, c] of trios(500)) {
    const both = merge(a, b);
    assert.deepEqual(merge(b, a), both);
    assert.deepEqual(merge(both, b), both);
    assert.deepEqual(merge(a, a), a);
    assert.deepEqual(merge(both, c), merge(a, merge(b, c)));
  }
});

Deno.test("a merge loses nothing, and a win stays one real game", () => {
  const game = ({ won, tries, help, seconds }) => [won, tries, help, seconds].join();
  for (const [a, b] of trios(500)) {
    const { boards, days, levels, mastery } = merge(a, b);
    for (const [key, own] of Object.entries(a.boards)) {
      const kept = boards[key];
      assert.ok(kept.stars >= own.stars && (own.best === null || (kept.best ?? 99) <= own.best));
      for (const mark of ["won", "day", "journey", "skipped"]) assert.ok(kept[mark] || !own[mark]);
      if (kept.won) assert.ok([own, b.boards[key] ?? {}].map(game).includes(game(kept)));
      else assert.ok(kept.help >= own.help && kept.tries >= own.tries);
    }
    assert.ok(a.days.every((day) => days.includes(day)));
    for (const [name, { stars, wins }] of Object.entries(a.levels)) {
      assert.ok(levels[name].stars >= stars && levels[name].wins >= wins);
    }
    for (const [name, grade] of Object.entries(a.mastery)) assert.ok(mastery[name] >= grade);
  }
});

Deno.test("what is written is read back, from a file or a link", async () => {
  for (const [progress] of trios(100)) {
    assert.deepEqual(merge(NOTHING, await read(toText(progress))), progress);
    assert.deepEqual(merge(NOTHING, fromLink(`#${toFragment(progress)}`)), progress);
  }
});

Deno.test("a file of version 1 opens whole, as an editor may save it too", async () => {
  const progress = await read(SAMPLE);
  assert.deepEqual(progress.boards["line-dd030705"], {
    ...{ stars: 2, tries: 4, help: 2, won: true },
    ...{ best: 1185.5, seconds: 140, day: "2026-12-26" },
  });
  assert.equal(toText(progress), SAMPLE.trim());
  const spread = JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll("\n", "\r\n");
  assert.deepEqual(await read(`\ufeff${spread}`), progress);
});

Deno.test("a link is read out of a sentence, and out of broken lines", async () => {
  const progress = await read(SAMPLE);
  const link = `https://example.org/game/progress#${toFragment(progress)}`;
  for (
    const pasted of [`(See ${link}).`, `${link} from my phone`, link.replace(/.{70}/g, "$&\r\n")]
  ) {
    assert.deepEqual(fromLink(pasted), progress);
  }
});

Deno.test("a link or a file that is cut anywhere is refused", async () => {
  const link = `#${toFragment(await read(SAMPLE))}`;
  for (let end = 4; end < link.length; end++) {
    assert.throws(() => fromLink(link.slice(0, end)), /cut short/);
  }
  for (let end = 30; end < SAMPLE.trim().length; end++) {
    await assert.rejects(read(SAMPLE.slice(0, end)), /cut short/);
  }
});

Deno.test("a wrong file says what is wrong with it", async () => {
  const changed = (fields) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });
  const row = (...values) => changed({ boards: { "line-0000000a": values } });
  for (
    const [text, message] of [
      ["", /holds no/],
      ["name,grade\nAda,90\n", /holds no/],
      ['["crowflies-progress"]', /holds no/],
      [" ".repeat(1_000_001), /too large/],
      [changed({ version: 2 }), /newer version/],
      [changed({ version: "1" }), /damaged/],
      [changed({ days: ["2027-02-30"] }), /damaged/],
      [changed({ days: [["2027-02-03"]] }), /damaged/],
      [changed({ days: Array(10_001).fill("2027-02-03") }), /damaged/],
      [changed({ levels: { "maze.easy": null } }), /damaged/],
      [changed({ mastery: [2] }), /damaged/],
      [changed({ boards: { "../seat": [3, 1, 0, true] } }), /damaged/],
      [row(4, 1, 0, true), /damaged/],
      [row(3, -1, 0, true), /damaged/],
      [row(3, 1, 0), /damaged/],
      [row(3, 1, 0, true, "short"), /damaged/],
    ]
  ) await assert.rejects(read(text), message);
  assert.throws(() => fromLink("https://example.org/play/line-AQEJ-77908b3f"), /holds no/);
  assert.throws(() => fromLink(`#eyJ${"a".repeat(1_000_000)}`), /too long/);
});

Deno.test("a day that was won while the clock was wrong does not spoil the file", async () => {
  const progress = { ...NOTHING, days: ["1970-01-01", "2027-02-03"] };
  assert.deepEqual(await read(toText(progress)), progress);
});
