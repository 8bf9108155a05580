import assert from "node:assert/strict";
import {
  cut,
  drawn,
  drawTo,
  holdAt,
  isComplete,
  oriented,
  penSite,
  pullLeg,
  tap,
} from "../../static/js/board/drawing.js";
import { History } from "../../static/js/board/history.js";

// The puzzles' files make their figures as they load, and nothing is painted here.
globalThis.Path2D ??= class {};
const { loadLayout } = await import("../../static/js/puzzles/index.js");

const grid = (puzzle, rows, more) =>
  loadLayout({ puzzle, rows, width: rows[0].length, height: rows.length, ...more });

//  0  1  2  3  4
//  5  6  7  8  9
// 10 11  #  13 14
const maze = await grid("maze", ["S000E", "00000", "00100"]);
const field = await grid("minefield", ["11111", "11111", "11111"], { shows_unsafe: true });
const line = await loadLayout({
  puzzle: "line",
  width: 100,
  height: 100,
  points: [[10, 10], [30, 10], [50, 10], [70, 10], [90, 10], [50, 60]],
});

const tour = await loadLayout({
  puzzle: "tour",
  width: 100,
  height: 100,
  points: [[10, 10], [50, 10], [90, 10], [90, 40], [50, 40], [10, 40]],
});

const through = (layout, drawing, ...sites) =>
  sites.reduce((sofar, site) => drawTo(sofar, site, layout), drawing);
const from = (layout, sites, site) => holdAt(drawn(sites), site, layout);
const taps = (layout, drawing, ...sites) =>
  sites.reduce((sofar, site) => tap(sofar, site, layout), drawing);

Deno.test("a straight run is filled in, but not through a wall or around a corner", () => {
  assert.deepEqual(through(maze, drawn([0]), 3).sites, [0, 1, 2, 3]);
  assert.deepEqual(through(maze, drawn([10]), 14).sites, [10]);
  assert.deepEqual(through(maze, drawn([0]), 6).sites, [0]);
});

Deno.test("a first tap beside the start includes the start", () => {
  assert.deepEqual(taps(maze, drawn([]), 1).sites, [0, 1]);
});

Deno.test("going back erases, and so does closing a loop", () => {
  assert.deepEqual(through(maze, drawn([0, 1, 2, 3]), 1).sites, [0, 1]);
  assert.deepEqual(through(maze, drawn([0, 1, 2, 7, 6]), 1).sites, [0, 1]);
  assert.deepEqual(through(line, drawn([0, 1, 2]), 1).sites, [0, 1]);
});

Deno.test("a finger that overshoots the goal adds nothing", () => {
  assert.deepEqual(through(maze, drawn([0, 1, 2, 3, 4]), 9).sites, [0, 1, 2, 3, 4]);
});

Deno.test("a detour from the middle keeps the rest, whichever way it is drawn", () => {
  const [route, detoured] = [[0, 1, 2, 3, 4], [0, 1, 6, 7, 8, 3, 4]];
  assert.deepEqual(through(maze, from(maze, route, 1), 6, 8, 3).sites, detoured);
  assert.deepEqual(through(maze, from(maze, route, 3), 8, 6, 1).sites, detoured);
});

Deno.test("a shortcut removes what it passes by", () => {
  assert.deepEqual(taps(maze, drawn([0, 1, 6, 7, 2, 3, 4]), 1, 2).sites, [0, 1, 2, 3, 4]);
});

Deno.test("a branch that is taken back restores the old route", () => {
  const branched = through(maze, from(maze, [0, 1, 2, 3], 1), 6);
  assert.deepEqual(branched.sites, [0, 1, 6]);
  assert.deepEqual(through(maze, branched, 1).sites, [0, 1, 2, 3]);
});

Deno.test("leaving the start another way begins a branch", () => {
  assert.deepEqual(through(maze, from(maze, [0, 1, 2], 0), 5, 7, 2).sites, [0, 5, 6, 7, 2]);
});

Deno.test("a branch to the first column is a new beginning", () => {
  const moved = through(field, from(field, [0, 1, 2, 3, 4], 2), 7, 5);
  assert.deepEqual(oriented(moved.sites, field), [5, 6, 7, 2, 3, 4]);
});

Deno.test("a route drawn from the goal is sent from the start", () => {
  const backwards = through(maze, drawn([]), 4, 0).sites;
  assert.ok(isComplete(backwards, maze));
  assert.deepEqual(oriented(backwards, maze), [0, 1, 2, 3, 4]);
});

Deno.test("a line grows from either end", () => {
  assert.deepEqual(taps(line, drawn([1, 2]), 3, 1, 0).sites, [3, 2, 1, 0]);
});

Deno.test("joining two points of a line uncrosses it, from either of them", () => {
  const tangled = [0, 1, 3, 2, 4];
  assert.deepEqual(taps(line, drawn([...tangled, 5]), 1, 2).sites, [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(taps(line, drawn([...tangled, 5]), 2, 1).sites, [0, 1, 2, 3, 4, 5]);
});

Deno.test("a pulled leg takes its point from where it was", () => {
  assert.deepEqual(pullLeg(drawn([0, 1, 3, 4, 2]), 1, 2).sites, [0, 1, 2, 3, 4]);
});

Deno.test("undo and redo skip moves that only moved the pen", () => {
  const history = new History(drawn([]), () => {});
  history.commit(drawn([0, 1, 2]));
  history.commit(holdAt(history.drawing, 0, line));
  history.undo();
  assert.deepEqual([history.drawing.sites, history.canUndo], [[], false]);
  history.redo();
  assert.deepEqual(history.drawing.sites, [2, 1, 0]);
});

Deno.test("whatever the moves, the drawing is one unbroken route with the pen on it", async () => {
  const roads = await loadLayout({
    puzzle: "roads",
    ...(await import("../../static/js/puzzles/roads.js")).sample.board,
  });
  let seed = 1;
  const below = (limit) => (seed = seed * 48271 % 2147483647) % limit;
  for (const layout of [maze, field, line, roads]) {
    let drawing = drawn([]);
    for (let move = 0; move < 20_000; move++) {
      const site = below(layout.count);
      drawing = [tap, tap, drawTo, drawTo, drawTo, drawTo, cut][below(7)](drawing, site, layout);
      const { sites } = drawing;
      assert.equal(new Set(sites).size, sites.length);
      assert.equal(penSite(drawing) === null, sites.length === 0);
      sites.slice(1).forEach((next, i) => assert.deepEqual(layout.join(sites[i], next), [next]));
    }
  }
});

Deno.test("one cell crosses a minefield that is one column wide", async () => {
  const column = await grid("minefield", ["1", "1"]);
  assert.ok(isComplete(taps(column, drawn([]), 1).sites, column));
  assert.ok(!isComplete([], column));
  assert.ok(!isComplete([0], field));
});

Deno.test("a tour counts its leg home once it has every point", () => {
  assert.equal(tour.length([0, 1, 2, 3, 4]), 150);
  assert.equal(tour.length([0, 1, 2, 3, 4, 5]), 220);
});

Deno.test("a whole tour has no ends: its first and last points are joined like any others", () => {
  const crossed = [0, 1, 2, 5, 4, 3];
  assert.equal(tour.length(taps(tour, drawn(crossed), 2, 3).sites), 220);
  assert.equal(tour.length(taps(tour, drawn(crossed), 5, 0).sites), 220);
});
