import assert from "node:assert/strict";
import { ServerError } from "../../static/js/net/http.js";
import { Outbox } from "../../static/js/net/outbox.js";
import { randomId } from "../../static/js/net/retries.js";
import { Answers } from "../../static/js/pages/join/answers.js";

Deno.test("a route for a round that a restored database lacks holds up no later one", async () => {
  let tries = 0;
  const link = {
    get ending() {
      return tries > 2;
    },
    sendRoute({ round }) {
      tries++;
      return round === 9
        ? Promise.reject(new ServerError("No such round.", 404))
        : Promise.resolve("stored");
    },
  };
  const outbox = new Outbox(link, randomId());
  const settled = [];
  await new Promise((resolve) => {
    outbox.addEventListener("settled", ({ detail }) => settled.push(detail) === 2 && resolve());
    outbox.add(9, [0]);
    outbox.add(1, [0]);
  });
  assert.deepEqual([settled[0].refusal.status, settled[1].reply], [404, "stored"]);
});

/** A link that answers, oldest first, only when it is told to. `sent` is all that it was given. */
function heldLink() {
  const [sent, waiting] = [[], []];
  return {
    sent,
    now: () => 1,
    sendRoute: (submission) =>
      new Promise((resolve) => sent.push(submission) && waiting.push(resolve)),
    async answer(reply = {}) {
      waiting.shift()(reply);
      await new Promise((later) => setTimeout(later));
    },
  };
}

const storedAs = (sent, stored = true) => ({ stored, attempt: 1, sent });

const summary = ({ sent }) => sent.map(({ route, only_if_better }) => [route, !!only_if_better]);

Deno.test("an automatic send follows a pressed one, in another tab and after a reload", async () => {
  const seat = randomId();
  const [lost, other, reloaded] = [heldLink(), heldLink(), heldLink()];
  const [first, second] = [lost, other].map((link) => new Answers(new Outbox(link, seat)));
  first.send(1, [0, 1], 1);
  second.sendIfBetter(1, [0, 2]);
  assert.deepEqual(other.sent[0], lost.sent[0]);
  new Outbox(reloaded, seat);
  await reloaded.answer();
  await reloaded.answer();
  assert.deepEqual(summary(reloaded), [[[0, 1], false], [[0, 2], true]]);
  assert.equal(reloaded.sent[0].request_id, lost.sent[0].request_id);
});

Deno.test("a press is sent as a press though the same drawing is on its way unasked", async () => {
  const link = heldLink();
  const answers = new Answers(new Outbox(link, randomId()));
  answers.sendIfBetter(1, [0, 1]);
  answers.send(1, [0, 1], 1);
  answers.send(1, [0, 1], 1);
  answers.sendIfBetter(1, [0, 1]);
  await link.answer({ stored: false, attempt: 1, sent: 1 });
  assert.equal(answers.counting(1), null);
  await link.answer({ stored: true, attempt: 1, sent: 1 });
  assert.deepEqual(summary(link), [[[0, 1], true], [[0, 1], false]]);
  assert.deepEqual(answers.counting(1).route, [0, 1]);
});

for (
  const [when, replies, sends] of [
    ["in order", [storedAs(1), storedAs(2)], 2],
    ["in order, but committed first", [storedAs(2, false), storedAs(1)], 2],
    ["early", [storedAs(2), storedAs(1)], 3],
    ["early, but committed last", [storedAs(1), storedAs(2, false)], 3],
  ]
) {
  Deno.test(`a second press leaves at once, and counts if it arrives ${when}`, async () => {
    const link = heldLink();
    const answers = new Answers(new Outbox(link, randomId()));
    answers.send(1, [0, 1], 1);
    answers.send(1, [0, 2], 1);
    assert.deepEqual(summary(link), [[[0, 1], false], [[0, 2], false]]);
    for (const reply of [...replies, storedAs(3)].slice(0, sends)) await link.answer(reply);
    assert.equal(new Set(link.sent.map(({ request_id }) => request_id)).size, sends);
    assert.deepEqual([answers.counting(1).route, answers.isWaiting(1)], [[0, 2], false]);
  });
}

Deno.test("a reload does not hide that a press was overtaken", async () => {
  const [link, reloaded, seat] = [heldLink(), heldLink(), randomId()];
  const outbox = new Outbox(link, seat);
  outbox.add(1, [0, 1]);
  outbox.add(1, [0, 2]);
  await link.answer(storedAs(2));
  new Outbox(reloaded, seat);
  await reloaded.answer(storedAs(1));
  assert.deepEqual(summary(reloaded), [[[0, 2], false], [[0, 2], false]]);
  assert.notEqual(reloaded.sent[1].request_id, reloaded.sent[0].request_id);
});

Deno.test("a route that waited says when it was pressed, however much later it leaves", () => {
  const [offline, reloaded, seat] = [heldLink(), heldLink(), randomId()];
  new Outbox({ ...offline, now: () => 100 }, seat).add(1, []);
  new Outbox({ ...reloaded, now: () => 90000 }, seat);
  assert.equal(reloaded.sent[0].pressed_at, 100);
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
