/**
 * What makes a room a course: its assignments, its gradebook, and the work behind each grade.
 * @import { RoomLink } from "../../net/room.js"
 */
import { writeAll } from "../../components/classroom/page.js";
import { zoneName } from "../../components/classroom/words.js";
import { AssignmentDialog } from "./term/assignment.js";
import { Gradebook } from "./term/gradebook.js";
import { bindList } from "./term/list.js";
import { bindNewAssignment } from "./term/new-assignment.js";
import { WorkDialog } from "./term/work.js";

/**
 * @param {RoomLink} link
 * @returns {(id: number) => Promise<void>} It opens an assignment's dialog.
 */
export function bindTerm(link) {
  const gradebook = new Gradebook(link, new WorkDialog(link));
  const assignment = new AssignmentDialog(link, (id) => gradebook.open(id));
  /** @param {number} id */
  const open = (id) => assignment.open(id);
  bindList(link, open);
  bindNewAssignment(link);
  writeAll("zone", zoneName());
  return open;
}
