/**
 * A board with charges, as its searches see it: one copy for each count of charges used. The copies
 * are laid out on one larger grid, which the rest of the viewer takes for the board.
 * @import { Point } from "../../board/geometry.js"
 * @import { Layout } from "../../board/layout.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Board } from "../../net/boards.js"
 * @import { Step } from "./state.js"
 */
import { lowest } from "../../board/geometry.js";
import { label } from "../../board/shapes.js";
import { counted } from "../../lib/words.js";
import { gridLayout } from "../../puzzles/shared/grid.js";

/**
 * @param {Board} board
 * @param {Layout} layout
 * @returns {{board: Board, layout: Layout, placeStep: (step: Step) => Step}}
 */
export function inLayers(board, layout) {
  if (!board.charges) return { board, layout, placeStep: (step) => step };
  const { corners, gap, width, height } = arrange(board);
  /** @param {number} node As the server numbers it: `used * count + site`. */
  function place(node) {
    const [[left, top], site] = [corners[Math.floor(node / layout.count)], node % layout.count];
    return (top + Math.floor(site / board.width)) * width + left + site % board.width;
  }
  /** @type {Map<number, number>} The board's own site under each site of the larger grid. */
  const own = new Map();
  for (let node = 0; node < corners.length * layout.count; node++) {
    own.set(place(node), node % layout.count);
  }
  /** @param {number} site */
  const obstacle = (site) => layout.obstacle(own.get(site) ?? layout.home);
  /** A route may end in any layer, but sets off in the first. @param {number} site */
  function side(site) {
    const under = own.get(site);
    if (under === undefined || (under === layout.start && site !== place(under))) return null;
    return layout.side(under);
  }
  const whole = { ...board, width, height };

  /** @type {(scene: Scene, paint: (part: Scene, used: number) => void) => void} */
  const onEach = (scene, paint) =>
    corners.forEach((corner, used) => paint(shifted(scene, layout, corner), used));

  return {
    board: whole,
    placeStep: (step) => placed(step, place),
    layout: {
      ...gridLayout(whole, obstacle, () => ""),
      start: layout.start === null ? null : place(layout.start),
      goal: null,
      home: place(layout.home),
      side,
      paintGround(scene) {
        const { ctx, colours, scale } = scene;
        ctx.fillStyle = colours.map;
        ctx.fillRect(0, 0, scene.width, scene.height);
        onEach(scene, (part, used) => {
          const frame = new Path2D();
          frame.rect(...part.place([0, 0]), board.width * scale, board.height * scale);
          ctx.save();
          ctx.clip(frame);
          layout.paintGround(part);
          ctx.restore();
          Object.assign(ctx, { strokeStyle: colours.faint, lineWidth: 1 }).stroke(frame);
          const words = `${counted(used, "charges")} used`;
          const size = Math.min(0.7 * gap, board.width / 11) * scale;
          label(part, words, part.place([board.width / 2, -gap / 2]), {
            size,
            colour: colours.ink,
          });
        });
      },
      paintSites(scene, sites) {
        onEach(scene, (part, used) => {
          const here = sites.filter((site) =>
            place(used * layout.count + Number(own.get(site))) === site
          );
          layout.paintSites(part, here.map((site) => Number(own.get(site))), used === 0);
        });
      },
    },
  };
}

/**
 * The top left corner of each layer, in the squarest arrangement, with room for a heading above.
 * @param {Board} board
 */
function arrange({ width, height, charges }) {
  const [layers, gap] = [charges + 1, Math.ceil(width / 9)];
  const [across, down] = [width + gap, height + gap];
  const rows = (/** @type {number} */ columns) => Math.ceil(layers / columns);
  const columns = lowest([layers, 2, 1], (it) => Math.max(it * across, rows(it) * height)) ?? 1;
  /** @type {Point[]} */
  const corners = Array.from(
    { length: layers },
    (_, used) => [used % columns * across, Math.floor(used / columns) * down + gap],
  );
  return { corners, gap, width: columns * across - gap, height: rows(columns) * down };
}

/**
 * The scene in which a painter of the board itself paints one layer.
 * @type {(scene: Scene, layout: Layout, corner: Point) => Scene}
 */
function shifted(scene, layout, [dx, dy]) {
  const { left, top, width, height } = scene.viewport;
  /** @type {Scene["place"]} */
  const place = ([x, y]) => scene.place([x + dx, y + dy]);
  const view = { left: left - dx, top: top - dy, width, height };
  const viewport = /** @type {Scene["viewport"]} */ (view);
  return { ...scene, viewport, place, at: (site) => place(layout.position(site)) };
}

/** @type {(step: Step, place: (node: number) => number) => Step} */
function placed({ focus, trying, marks, labels, route, best, ...rest }, place) {
  return {
    ...rest,
    focus: focus?.map(place),
    trying: trying?.map(([a, b]) => [place(a), place(b)]),
    marks: marks?.map(([node, mark]) => [place(node), mark]),
    labels: labels?.map(([node, value]) => [place(node), value]),
    route: route && [route[0], route[1].map(place)],
    best: best?.map(place),
  };
}
