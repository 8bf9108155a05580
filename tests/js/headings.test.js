import assert from "node:assert/strict";
import { headings } from "../../static/js/components/replay/headings.js";

Deno.test("headings are short, and no two are alike", () => {
  for (
    const [names, wanted] of [
      ["A,B,12", "A,B,12"],
      ["Station 1,Station 12,Oslo", "S1,S12,Osl"],
      ["San José,San Diego,Santiago", "SJ,SD,Sant"],
      ["Newark,Newport,Arad", "Newa,Newp,Ara"],
      ["Newton,Newtown", "#1,#2"],
      ["S1,Stop 1,Stop 2,Stand 2,Stamp 9", "S1,#2,#3,Stan,S9"],
    ]
  ) assert.equal(headings(names.split(",")).join(), wanted);
});
