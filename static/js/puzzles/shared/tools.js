/** @import { Tool } from "./editing.js" */

/** @type {(help: string, use: Tool["use"]) => Tool} */
export const eraser = (help, use) => ({
  name: "Erase",
  icon: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
  help,
  stroke: "paint",
  use,
});

export const START_ICON = "M7 4l13 8-13 8z";
