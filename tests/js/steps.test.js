import assert from "node:assert/strict";
import { ServerError } from "../../static/js/net/http.js";
import { Outbox } from "../../static/js/net/outbox.js";
import { randomId } from "../../static/js/net/retries.js";
import { isSameRun, Steps } from "../../static/js/pages/join/exercise/steps.js";

const run = (...stops) => stops.map((stop) => ({ stop }));

/** A seat whose link answers, oldest first, only when it is told to. */
function device(seat = randomId()) {
  const [sent, waiting] = [[], []];
  const sendRoute = (submission) =>
    new Promise((resolve, reject) => sent.push(submission) && waiting.push({ resolve, reject }));
  const outbox = new Outbox({ sendRoute, now: () => sent.length }, seat);
  async function reply(given) {
    const { resolve, reject } = waiting.shift();
    (given instanceof Error ? reject : resolve)(given);
    await new Promise((later) => setTimeout(later));
  }
  return { seat, sent, reply, outbox, steps: new Steps(outbox, seat) };
}

const storedAs = (sent, stored = true) => ({ stored, attempt: 1, sent });

Deno.test("after a reload only the latest steps are sent, under their own id", async () => {
  const offline = device();
  for (const steps of [run(0), run(0, 1), run(0, 1, 2)]) offline.steps.send(1, steps);
  const reloaded = device(offline.seat);
  assert.deepEqual(reloaded.steps.latest(1), run(0, 1, 2));
  await reloaded.reply(storedAs(1));
  assert.deepEqual(reloaded.sent, [offline.sent[2]]);
  assert.equal(reloaded.steps.words(1), "✓ 3 steps stored");
});

Deno.test("the reply to earlier steps does not pass for that to the latest", async () => {
  const { steps, reply } = device();
  steps.send(1, run(0));
  steps.send(1, run(0, 1));
  await reply(storedAs(1));
  assert.deepEqual([steps.words(1), steps.latest(1)], ["Not stored yet", run(0, 1)]);
  await reply(storedAs(2));
  assert.equal(steps.words(1), "✓ 2 steps stored");
});

Deno.test("an answer to a question takes the place of no steps, and no route", async () => {
  const { steps, outbox, reply, sent } = device();
  outbox.add(2, [0, 1]);
  outbox.addAnswer(2, 0);
  outbox.addAnswer(1, 0);
  steps.send(1, run(0));
  assert.deepEqual([outbox.waiting(2).route, outbox.waitingAnswer(1).answer], [[0, 1], 0]);
  for (const given of [storedAs(1), { stored: true }, { stored: true }, storedAs(1)]) {
    await reply(given);
  }
  assert.deepEqual([sent.length, outbox.isEmpty], [4, true]);
});

Deno.test("steps that came too late are kept, for a round that reopens", async () => {
  const { steps, reply, seat } = device();
  steps.learn(1, { ...storedAs(1), steps: run(0) });
  steps.send(1, run(0, 1));
  await reply(new ServerError("The round is closed.", 409));
  assert.deepEqual(steps.latest(1), run(0));
  assert.ok(device(seat).steps.isRestorable(1));
});

Deno.test("steps that another device overtook are kept, but not sent again unasked", async () => {
  const { steps, reply } = device();
  steps.send(1, run(0, 1, 2));
  steps.learn(1, { ...storedAs(1), steps: run(3) });
  await reply(storedAs(1, false));
  assert.deepEqual([steps.latest(1), steps.isRestorable(1)], [run(3), false]);
  steps.restore(1);
  await reply(storedAs(2));
  assert.deepEqual([steps.stored(1).steps, steps.unstored(1)], [run(0, 1, 2), null]);
});

Deno.test("steps are the same however the server spells them", () => {
  assert.ok(isSameRun([{ stop: [1, 2], value: 3 }], [{ value: 3, used: null, stop: [1, 2] }]));
  assert.ok(!isSameRun([{ stop: [1, 2] }], [{ stop: [2, 1] }]));
  assert.ok(!isSameRun(run(0, 1), run(1, 0)));
});
