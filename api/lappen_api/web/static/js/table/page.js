/** A visit to a table: sit down or watch, and then show each step as it comes. */

import { sleep } from "../lib/api.js";
import { TableClient } from "./client.js";
import { askToJoin, mayJoin } from "./door.js";
import { Feed } from "./feed.js";
import { pauseAt } from "./pace.js";
import { Room } from "./room.js";
import { lastLook } from "./round-end.js";
import { showResult, showRoundScores } from "./scores.js";
import { WaitingRoom } from "./waiting-room.js";

const ROUND_END_PAUSES = 1.5;

export async function visitTable(id) {
  const client = new TableClient(id);
  if (location.hash.length > 1) client.keep({ invite: location.hash.slice(1) });
  addEventListener("hashchange", () => location.reload());
  try {
    await follow(client, await enter(client));
  } catch (error) {
    if (error.code !== "bad-token") throw error;
    // The seat has been given away. Whoever held it may still watch, or join again.
    client.keep({ token: undefined });
    location.reload();
  }
}

async function enter(client) {
  const table = await client.table();
  if (!mayJoin(client, table)) return table;
  await askToJoin(client, table);
  return client.table();
}

async function follow(client, table) {
  const feed = new Feed(client, table);
  const waitingRoom = new WaitingRoom(client);
  const room = new Room(client, feed);
  const show = (step) => (step.table.view ? room : waitingRoom).show(step);

  let shown = await feed.first();
  await show(shown);
  if (shown.table.view?.is_over) showResult(shown.table, client);
  for (;;) {
    const step = await feed.next();
    if (shown.table.view && step.table.view) await showMove(room, shown.table, step, client);
    else await show(step);
    shown = step;
  }
}

async function showMove(room, before, { table, events }, client) {
  const roundEnd = events.findLastIndex(({ type }) => type === "round-end") + 1;
  const [ending, rest] = [events.slice(0, roundEnd), events.slice(roundEnd)];
  if (roundEnd) {
    const hasSkipped = table.view.version > before.view.version + 1;
    const last = table.view.is_over || hasSkipped ? table : lastLook(before, ending);
    room.show({ table: last, events: ending });
    await sleep(ROUND_END_PAUSES * pauseAt(table));
    if (table.view.is_over) showResult(table, client);
    else await showRoundScores(table, rest);
  }
  room.show({ table, events: rest });
  // Nobody should have to wait for their own turn.
  if (events.length > 0 && table.view.turn !== table.seat) await sleep(pauseAt(table));
}
