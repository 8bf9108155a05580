import assert from "node:assert/strict";
import { ServerError } from "../../static/js/net/http.js";
import { Outbox, randomId } from "../../static/js/net/room-outbox.js";
import { Answers } from "../../static/js/pages/join/answers.js";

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

/** A link that answers only when it is told to. `sent` is every parcel that it was given. */
function heldLink() {
  const link = {
    sent: [],
    submit: (parcel) =>
      new Promise((resolve) => {
        link.sent.push(parcel);
        link.answer = async (reply = {}) => {
          resolve(reply);
          await new Promise((later) => setTimeout(later));
        };
      }),
  };
  return link;
}

const summary = ({ sent }) => sent.map(({ route, only_if_better }) => [route, !!only_if_better]);

Deno.test("an automatic send waits behind a pressed one, in another tab and after a reload", async () => {
  const seat = randomId();
  const [lost, other, reloaded] = [heldLink(), heldLink(), heldLink()];
  const [first, second] = [lost, other].map((link) => new Answers(new Outbox(link, seat)));
  first.send(1, [0, 1], 1);
  second.offer(1, [0, 2]);
  assert.deepEqual(other.sent, lost.sent);
  new Outbox(reloaded, seat);
  await reloaded.answer();
  await reloaded.answer();
  assert.deepEqual(summary(reloaded), [[[0, 1], false], [[0, 2], true]]);
  assert.equal(reloaded.sent[0].request_id, lost.sent[0].request_id);
});

Deno.test("a press is sent as a press though the same drawing is on its way unasked", async () => {
  const link = heldLink();
  const answers = new Answers(new Outbox(link, randomId()));
  answers.offer(1, [0, 1]);
  answers.send(1, [0, 1], 1);
  answers.send(1, [0, 1], 1);
  answers.offer(1, [0, 1]);
  await link.answer({ stored: false, attempt: 1, sent: 1 });
  assert.equal(answers.counting(1), null);
  await link.answer({ stored: true, attempt: 1, sent: 1 });
  assert.deepEqual(summary(link), [[[0, 1], true], [[0, 1], false]]);
  assert.deepEqual(answers.counting(1).route, [0, 1]);
});

Deno.test("a late reply does not pass for the route that counts", async () => {
  const link = heldLink();
  const answers = new Answers(new Outbox(link, randomId()));
  answers.send(1, [0, 1], 1);
  answers.learn(1, { route: [0, 2], attempt: 1, sent: 2 });
  await link.answer({ stored: true, attempt: 1, sent: 1 });
  assert.deepEqual(answers.counting(1).route, [0, 2]);
});

Deno.test("an outbox that version 1.0.0 stored is sent as it is", async () => {
  const [link, seat] = [heldLink(), randomId()];
  const kept = '[{"round":2,"route":[[0,0],[1,0]],"request_id":"5f0c"}]';
  localStorage.setItem(`crowflies.1.outbox.${seat}`, kept);
  new Outbox(link, seat);
  await link.answer();
  assert.deepEqual(link.sent, JSON.parse(kept));
  assert.equal(localStorage.getItem(`crowflies.1.outbox.${seat}`), null);
});
