/** Watching the algorithms on one board. The address always names what is being watched. */
import { drafts } from "../board/drafts.js";
import { find, pageData } from "../lib/dom.js";
import { boardKey } from "../lib/storage.js";
import { openReplay } from "../components/replay/viewer.js";
import { ANSWER, noteHelp } from "../components/progress/records.js";

const { board } = pageData;
const here = new URL(location.href);
const asked = here.searchParams;

noteHelp(board, ANSWER);
await openReplay(find("main", HTMLElement), board, {
  algorithm: asked.get("algorithm"),
  rival: asked.get("race"),
  route: drafts.get(asked.get("draft") ?? boardKey(board)) ?? [],
  onChoose({ algorithm, rival }) {
    asked.set("algorithm", algorithm);
    if (rival) asked.set("race", rival);
    else asked.delete("race");
    history.replaceState(null, "", here);
  },
});
