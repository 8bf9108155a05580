/**
 * Real places: their distances on the globe, and the land that lies under them.
 * @import { Point } from "../../board/geometry.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {{coasts: Path2D | null, borders: Path2D, graticule: Path2D}} Land
 */
import { request } from "../../net/http.js";

const RADIUS_KM = 6371.0088;
const RETRY_MS = 3000;
const CREDIT_PIXELS = 9;

/** @type {Map<string, Land | Promise<unknown>>} By the projection that it is drawn in. */
const lands = new Map();

/**
 * Kilometres between two pairs of latitude and longitude, by the haversine formula.
 * @type {(a: Point, b: Point) => number}
 */
export function greatCircle(a, b) {
  const [north, east, toNorth, toEast] = [...a, ...b].map((degrees) => degrees * Math.PI / 180);
  const haversine = Math.sin((toNorth - north) / 2) ** 2 +
    Math.cos(north) * Math.cos(toNorth) * Math.sin((toEast - east) / 2) ** 2;
  return 2 * RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/**
 * A board can be played before its land has come, and without it.
 * @type {(scene: Scene, board: Board) => void}
 */
export function paintLand(scene, board) {
  const { ctx, colours, scale } = scene;
  const land = landUnder(board);
  if (land instanceof Promise) scene.repaintAfter(land);
  ctx.fillStyle = land instanceof Promise || !land.coasts ? colours.map : colours.sea;
  ctx.fillRect(0, 0, scene.width, scene.height);
  if (land instanceof Promise || !land.coasts) return;

  /** @type {(path: Path2D, colour: string, pixels: number) => void} */
  function stroke(path, colour, pixels) {
    Object.assign(ctx, { strokeStyle: colour, lineWidth: pixels / scale });
    ctx.stroke(path);
  }
  ctx.save();
  ctx.translate(...scene.place([0, 0]));
  ctx.scale(scale, scale);
  // The land covers the inner half of this line, and any seam between two of its pieces.
  stroke(land.coasts, colours.coast, 1.6);
  ctx.fillStyle = colours.map;
  ctx.fill(land.coasts, "evenodd");
  stroke(land.borders, colours.coast, 0.6);
  ctx.globalAlpha = 0.3;
  stroke(land.graticule, colours.coast, 0.7);
  ctx.restore();
  paintCredit(scene, board.map ? "Natural Earth · GeoNames, CC BY 4.0" : "Natural Earth");
}

/** @type {(scene: Scene, credit: string) => void} */
function paintCredit({ ctx, colours, width, height }, credit) {
  const font = `${CREDIT_PIXELS}px system-ui, sans-serif`;
  Object.assign(ctx, {
    font,
    textAlign: "right",
    textBaseline: "bottom",
    fillStyle: colours.faint,
  });
  ctx.fillText(credit, width - 8, height - 2, width - 16);
}

/** @param {Board} board */
function landUnder({ projection }) {
  const query = `${new URLSearchParams(projection)}`;
  const land = lands.get(query) ?? fetchLand(query);
  lands.set(query, land);
  return land;
}

/** @param {string} query */
async function fetchLand(query) {
  try {
    const { coasts, borders, graticule } = await request("GET", `land.json?${query}`);
    lands.set(query, {
      coasts: coasts === null ? null : new Path2D(coasts),
      borders: new Path2D(borders),
      graticule: new Path2D(graticule),
    });
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    lands.delete(query);
  }
}
