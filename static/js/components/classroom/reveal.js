/**
 * A round's board with as much of its results as has been revealed, for the projector and the host.
 * @import { Player, Reveal, RightRun, Round } from "../../net/room-state.js"
 */
import { find, make } from "../../lib/dom.js";
import { measure } from "../../lib/measure.js";
import { counted } from "../../lib/words.js";
import { lengthOn } from "../lengths.js";
import { histogram, keyLine, standings } from "./charts.js";
import { exerciseFindings } from "./exercise/findings.js";
import { RunView } from "./exercise/run.js";
import { heat, shortest, wrongTurn } from "./heat.js";
import { byId, write } from "./page.js";
import { Picture } from "./picture.js";
import { roundName } from "./words.js";

/**
 * How many have answered, which stands beside the board until the reveal begins.
 * @param {Round & {players?: Player[]}} round Only the host knows who has finished.
 */
export function showProgress({ play, counts: { answered, players, revised }, players: each }) {
  byId("progress").hidden = Boolean(play.stage);
  const again = revised ? `, ${revised} in this attempt` : "";
  const finished = each
    ? `, ${each.filter((it) => it.finished && !it.removed).length} finished`
    : "";
  const done = play.exercise ? `begun${finished}` : "answered";
  write("answered", `${answered} of ${players} ${done}${again}`);
  find("#progress progress", HTMLProgressElement).value = answered / Math.max(1, players);
}

export class RevealView {
  #root;
  #picture;
  #run;
  #replays;
  #shown = "";

  /**
   * @param {HTMLElement} root Made by the `reveal` macro of the templates.
   * @param {{replays?: boolean}} options A replay is paused and stepped in its own window, so a
   *   second screen that played it would fall out of step.
   */
  constructor(root, { replays = false } = {}) {
    this.#replays = replays;
    this.#root = root;
    this.#picture = new Picture(root);
    this.#run = new RunView(find(".run", HTMLElement, root));
    measure(find(".beside", HTMLElement, root));
  }

  /** @param {Round} round */
  show(round) {
    const { board, play, reveal } = round;
    // Most changes to a room leave its results alone, and must not start their motion again.
    const results = { ...reveal, players: undefined };
    const wanted = JSON.stringify([round.round, board.id, results, play.exercise && play.watching]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;

    const description = `The board of ${roundName(round)}`;
    const surface = this.#picture.show(board, description, Boolean(play.exercise));
    const { layout } = surface;
    const ofRoutes = play.exercise ? null : reveal;
    const optimum = ofRoutes?.optimum ?? null;
    const routes = ofRoutes && heat(layout, ofRoutes.heat_map.legs, Boolean(optimum));
    surface.setLayer("heat", routes, { under: true });
    surface.setLayer("best", optimum && shortest(layout, optimum.route), { under: true });
    surface.setLayer("mistake", optimum?.mistake ? wrongTurn(layout, optimum.mistake.leg) : null);

    const parts = reveal ? findings(round, reveal, layout.isGrid) : [];
    const beside = find(".findings", HTMLElement, this.#root);
    beside.replaceChildren(...parts);
    beside.dataset.table = beside.querySelector("table")?.classList[0] ?? "";
    const isOneChart = Boolean(play.exercise) && reveal?.stage === "heat-map";
    const hasTwoTables = parts.length > 1 && Boolean(reveal?.standings);
    this.#root.classList.toggle("tables-only", hasTwoTables || isOneChart);
    this.#root.classList.toggle("one-chart", isOneChart);
    this.#showRun(round);
  }

  /** @param {Round} round */
  #showRun({ board, play: { exercise, watching }, reveal }) {
    const isShown = exercise && reveal?.optimum && (!reveal.standings || watching === exercise);
    this.#root.classList.toggle("showing-run", Boolean(isShown));
    if (!isShown) return this.#run.hide();
    const run = /** @type {RightRun} */ (/** @type {unknown} */ (reveal.optimum));
    this.#run.show(board, exercise, run, reveal.answered);
    if (this.#replays && watching === exercise) this.#run.play();
  }
}

/** @type {(round: Round, reveal: Reveal, isGrid: boolean) => HTMLElement[]} */
function findings({ round, board, play }, reveal, isGrid) {
  const { answered, optimum } = reveal;
  const hasNoRoute = !play.exercise && optimum?.route.length === 0;
  if (reveal.standings) {
    const { rows, totals } = reveal.standings;
    const shown = rows.filter(({ rival }) => !rival).length;
    // On an easy board, more students are first than the table can hold.
    const tied = play.speed ? 0 : optimum?.found_by ?? 0;
    const part = tied > shown ? `${tied} tie for first` : `top ${shown} of ${answered}`;
    const caption = answered > shown ? `This round: ${part}` : "This round";
    const overall = round > 1 ? [standings("All rounds so far", totals)] : [];
    return [standings(caption, rows, { withGaps: !play.exercise, hasNoRoute }), ...overall];
  }
  if (play.exercise) return exerciseFindings(reveal);
  const { no_route } = reveal.heat_map;
  if (optimum) {
    const { length, found_by, mistake } = optimum;
    /** @param {string} words */
    const headline = (words) =>
      make("p", { className: "headline" }, `${found_by} of ${answered} ${words}`);
    if (hasNoRoute) return [make("h3", {}, "There is no route"), headline("said so")];
    const slip = `The commonest wrong ${isGrid ? "turn" : "leg"}, taken by ${mistake?.count}`;
    return [
      make("h3", {}, "The shortest route"),
      headline("found it"),
      keyLine("best", `The shortest: ${lengthOn(length, board)}`),
      ...mistake ? [keyLine("mistake", slip)] : [],
    ];
  }
  if (reveal.histogram) {
    // Whether those who said "No route" are right is still a secret.
    const labels = reveal.histogram.labels.map((it, bin) => bin === 0 && no_route ? "Right" : it);
    const caption = "How much longer than the shortest?";
    return histogram({ ...reveal.histogram, labels }, caption, ["Longer by", "Routes"]);
  }
  return [
    make("h3", {}, "Where the class went"),
    make("p", { className: "headline" }, counted(answered, "students")),
    keyLine("heat", "Taken by many"),
    keyLine("heat thin", "Taken by few"),
    ...no_route ? [make("p", {}, `${no_route} said that there is no route.`)] : [],
  ];
}
