/** Follows a table one move at a time, however fast the moves were made. */

import { sleep } from "../lib/api.js";
import { messagesOf } from "../lib/sse.js";

const HISTORY = 60;
const RECONNECT_MS = 500;
// A finished match has no stream, so only asking tells of a rematch.
const POLL_WHEN_OVER_MS = 3000;

/**
 * @typedef {object} Step
 * @property {object} table The table after it.
 * @property {object[]} events What happened on the way there.
 */

export class Feed {
  #client;
  #table;
  /** Events that have arrived and are not yet handed on. */
  #backlog = [];
  #lastHeard;
  #mayHaveChanged = false;
  #skips = false;
  #failure = null;
  #wake = () => {};

  constructor(client, table) {
    this.#client = client;
    this.#table = table;
    this.#lastHeard = Math.max(0, table.last_event - HISTORY);
    this.#listen().catch((error) => {
      this.#failure = error;
      this.#wake();
    });
  }

  /** How many events the players have yet to be shown. */
  get behind() {
    return this.#backlog.length;
  }

  /** @returns {Promise<Step>} The table as it was found, and its latest events. */
  first() {
    return this.#stepTo(this.#table);
  }

  /** @returns {Promise<Step>} The next move or change of seats, when there is one. */
  async next() {
    for (;;) {
      await this.#until(() => this.#mayHaveChanged);
      this.#mayHaveChanged = false;
      const version = this.#skips ? undefined : (this.#table.view?.version ?? -1) + 1;
      this.#skips = false;
      const table = await this.#client.table(version);
      if (JSON.stringify(table) === JSON.stringify(this.#table)) continue;
      this.#mayHaveChanged = true; // More moves may be waiting behind this one.
      return this.#stepTo(table);
    }
  }

  /** Looks at the table again. */
  refresh() {
    this.#mayHaveChanged = true;
    this.#wake();
  }

  /** Makes the next step go all the way to the present. */
  skip() {
    this.#skips = true;
    this.refresh();
  }

  async #stepTo(table) {
    await this.#until(() => this.#lastHeard >= table.last_event);
    const events = this.#backlog.filter((event) => event.number <= table.last_event);
    this.#backlog = this.#backlog.slice(events.length);
    this.#table = table;
    return { table, events };
  }

  async #until(isMet) {
    while (!this.#failure && !isMet()) await new Promise((resolve) => (this.#wake = resolve));
    if (this.#failure) throw this.#failure;
  }

  async #listen() {
    for (;;) {
      const reply = await this.#client.stream(this.#lastHeard);
      if (reply.status === 204) break;
      for await (const data of messagesOf(reply)) this.#hear(JSON.parse(data));
      await sleep(RECONNECT_MS);
    }
    while (!this.#table.next_table) {
      await sleep(POLL_WHEN_OVER_MS);
      if (!document.hidden) this.refresh();
    }
  }

  #hear(event) {
    this.#backlog.push(event);
    this.#lastHeard = event.number;
    this.refresh();
  }
}
