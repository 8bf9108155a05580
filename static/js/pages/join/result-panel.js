/**
 * A student's own route beside the optimum, and one repair of it.
 * @import { Stop } from "../../net/boards.js"
 * @import { Result, Reveal, Round } from "../../net/room-state.js"
 */
import { drafts } from "../../board/drafts.js";
import { celebrate, morph } from "../../board/overlays.js";
import { find } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { address } from "../../net/http.js";
import { highway } from "../../components/classroom/heat.js";
import { byId, write } from "../../components/classroom/page.js";
import { Picture } from "../../components/classroom/picture.js";
import { lengthOn } from "../../components/lengths.js";

export class ResultPanel {
  #picture = new Picture(byId("result"));
  #shown = "";

  /** @type {(round: Round, draftKey: string) => void} */
  show(shown, draftKey) {
    const { round, board, play, reveal, result } = shown;
    if (!reveal?.optimum) return;
    write("standing", standingWords(shown));
    write("result-question", play.question);
    // The student's own part may come a moment after the optimum.
    const wanted = JSON.stringify([round, result?.route, result?.verdict]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;

    const hasRoute = reveal.optimum.route.length > 0;
    const description = hasRoute
      ? "Your route, and the shortest as a broad band"
      : "The board, which has no route";
    const surface = this.#picture.show(board, description);
    /** @param {Stop[]} route */
    const sites = (route) => route.map(surface.layout.toSite);
    const { route, verdict, score, repair } = result ?? { route: null };
    surface.setSites(sites(route ?? []));
    surface.setLayer("best", highway(surface.layout, reveal.optimum.route), { under: true });
    if (verdict?.verdict === "shortest") celebrate(surface, sites(route ?? []));

    const length = verdict?.length ?? null;
    const yours = `Yours: ${length === null ? "✗ breaks a rule" : lengthOn(length, board)}`;
    const message = verdict?.message ??
      (result ? "No answer of yours was stored in this round." : "");
    byId("result").dataset.verdict = verdict?.verdict ?? "";
    write("score", result ? counted(score ?? 0, "points") : "");
    write("best-key", `Shortest: ${lengthOn(reveal.optimum.length, board)}`);
    byId("best-key").hidden = !hasRoute;

    const button = byId("repair");
    /** @param {boolean} isMended */
    const label = (isMended) => {
      // The words for a repair or a broken rule name points.
      surface.showNumbers(isMended || verdict?.verdict === "invalid");
      byId("own-key").hidden = !(isMended ? repair?.route : route)?.length;
      write("own-key", isMended ? "Yours, repaired" : yours);
      write("outcome", isMended && repair ? repair.message : message);
      write("repair", isMended ? "Show my answer" : "Show a repair");
      button.onclick = () => {
        const [from, to] = [route ?? [], repair?.route ?? []].map(sites);
        surface.setSites(isMended ? from : to);
        if (isMended) morph(surface, to, from);
        else morph(surface, from, to);
        label(!isMended);
      };
    };
    label(false);
    button.hidden = !repair;

    const watch = find("#watch", HTMLAnchorElement);
    // A personal board has no id, so that no link leads to its solution.
    watch.hidden = play.personal;
    if (play.personal) return watch.removeAttribute("href");
    watch.href = address(`watch/${board.id}?draft=${draftKey}`);
    watch.onclick = () => drafts.set(draftKey, route ?? []);
  }
}

/** @param {Round} round */
export function standingWords({ round, play, reveal, result }) {
  const dropped = play.counts ? "" : "This round does not count towards your total or grade.";
  const rank = result && reveal && !play.personal ? standing(round, result, reveal) : "";
  return `${rank}\n${dropped}`.trim();
}

/** @type {(round: number, result: Result, reveal: Reveal) => string} */
function standing(round, { rank, total, total_rank }, { standings, players }) {
  if (!standings || total === undefined) return "";
  const rival = standings.rows.some((row) => row.rival) ? ", counting one algorithm" : "";
  return [
    rank ? `Rank ${rank} of ${standings.ranked} in this round${rival}.` : "",
    round > 1 ? `So far: ${total} points, rank ${total_rank} of ${players}.` : "",
  ].join("\n").trim();
}
