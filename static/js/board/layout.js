/**
 * What a puzzle tells the drawing code. A site is a place that a route can pass: a point's index,
 * or `y * width + x` on a grid. A stop is the same place as the server writes it.
 *
 * @import { Stop } from "../net/boards.js"
 * @import { Point } from "./geometry.js"
 * @import { Scene } from "./scene.js"
 *
 * @typedef {{text: string, from: number, to: number}} Label A site's name has one site for both.
 *
 * @typedef {object} Charges
 * @property {(site: number) => boolean} opens Whether this is an obstacle that a charge opens.
 * @property {(sites: number[]) => number} left After this route. Below 0, it spends too many.
 * @property {(sites: number[]) => Pick<Layout, "obstacle" | "join" | "sweep">} opening
 *   The ways to move once these sites are open.
 *
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} count How many sites there are.
 * @property {string[]} [names] Sites that have none go by their numbers.
 * @property {Label[]} [labels] Each site's name and then each cost, in the server's order.
 * @property {string} [boardId] Of the board whose labels these are. A draft has none.
 * @property {() => Promise<any>} [fetchLabels] For a personal board, which has no id to ask by.
 * @property {number} radius A site's size, in the board's units.
 * @property {boolean} isGrid
 * @property {boolean} visitsAll Whether a route passes every site, or runs from start to goal.
 * @property {boolean} [mayLackRoute] Whether some boards of this kind have no route. It is judged
 *   by the kind alone, so that offering "No route" gives nothing away.
 * @property {boolean} [isClosed] Whether a route that has passed every site goes home again.
 * @property {number | null} start The one site where every route starts, if there is one.
 * @property {number | null} goal
 * @property {number} home Where the keyboard's cursor begins.
 * @property {(site: number) => "start" | "goal" | "start and goal" | null} side
 * @property {(site: number) => Point} position
 * @property {(site: number) => Stop} toStop
 * @property {(stop: any) => number} toSite
 * @property {(point: Point, reach: number) => number | null} siteAt
 * @property {(site: number) => string | null} obstacle Why a route cannot pass here, if so.
 * @property {(from: number, to: number) => number[] | null} join
 *   The sites after `from` on the one straight way to `to`, or null where there is none.
 * @property {(from: Point, to: Point, pen: number | null, pixel: number) => number[]} sweep
 *   The sites that a stroke passes, in order. `pixel` is a screen pixel in the board's units.
 * @property {Charges} [charges] Only on a board that has some.
 * @property {(site: number, direction: Point) => number | null} toward
 * @property {(site: number) => string} describe The site and its surroundings, to be spoken.
 * @property {(sites: number[]) => number} length
 * @property {(sites: number[]) => string} tally The running length, in words.
 * @property {(scene: Scene) => void} paintGround What never changes, under the route.
 * @property {(scene: Scene) => void} [paintSigns] What never changes, over the route.
 * @property {(scene: Scene, sites: number[], hasStart?: boolean) => void} paintSites
 *   What lies over both, for all or some of a route's sites. No route starts in a replay's later
 *   layers.
 */

export {};
