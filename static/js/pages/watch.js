/** Watching the algorithms on one board. The address always names what is being watched. */
import { drafts } from "../board/drafts.js";
import "../components/embedding.js";
import { exerciseAddress, exerciseAfter, isWorkable } from "../components/exercise/catalogue.js";
import { find, pageData } from "../lib/dom.js";
import { address } from "../net/http.js";
import { boardKey } from "../lib/storage.js";
import { openReplay } from "../components/replay/viewer.js";
import { ANSWER, noteHelp } from "../components/progress/records.js";

const { board } = pageData;
const here = new URL(location.href);
const asked = here.searchParams;

/** A board that is too large to work by hand gives way to a small one. @param {string} replay */
function offerExercise(replay) {
  const algorithm = exerciseAfter(replay, board.puzzle);
  const [attempt, print] = ["#try", "#print"].map((id) => find(id, HTMLAnchorElement));
  attempt.hidden = !algorithm;
  print.hidden = algorithm !== replay;
  if (!algorithm) return;
  const id = isWorkable(board, algorithm) ? board.id : "";
  attempt.href = exerciseAddress(algorithm, { id, puzzle: board.puzzle });
  print.href = address(`print/exercise/${algorithm}${id ? `/${id}` : `?puzzle=${board.puzzle}`}`);
}

noteHelp(board, ANSWER);
await openReplay(find("main", HTMLElement), board, {
  algorithm: asked.get("algorithm"),
  rival: asked.get("race"),
  route: drafts.get(asked.get("draft") ?? boardKey(board)) ?? [],
  onChoose({ algorithm, rival }) {
    offerExercise(algorithm);
    asked.set("algorithm", algorithm);
    if (rival) asked.set("race", rival);
    else asked.delete("race");
    history.replaceState(null, "", here);
  },
});
