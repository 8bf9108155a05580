import assert from "node:assert/strict";
import { ServerError } from "../../static/js/net/http.js";
import { Outbox, randomId } from "../../static/js/net/room-outbox.js";

Deno.test("a route for a round that a restored database lacks holds up no later one", async () => {
  let tries = 0;
  const link = {
    get ending() {
      return tries > 2;
    },
    submit({ round }) {
      tries++;
      return round === 9 ? Promise.reject(new ServerError("No such round.", 404)) : "stored";
    },
  };
  const outbox = new Outbox(link, randomId());
  const settled = [];
  await new Promise((resolve) => {
    outbox.addEventListener("settled", ({ detail }) => settled.push(detail) === 2 && resolve());
    outbox.post(9, [0]);
    outbox.post(1, [0]);
  });
  assert.deepEqual([settled[0].refusal.status, settled[1].answer], [404, "stored"]);
});
