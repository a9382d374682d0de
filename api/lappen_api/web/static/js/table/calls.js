/** The call buttons. All are always there and look alike: when one is due is the player's to know. */

import { button, h } from "../lib/dom.js";

export class Calls {
  #buttons;

  constructor(calls, onChange) {
    const toggle = ({ currentTarget: pressed }) => {
      pressed.setAttribute("aria-pressed", !isPressed(pressed));
      onChange();
    };
    const attributes = { class: "button call", "aria-pressed": "false" };
    this.#buttons = new Map(calls.map((call) => [call, button(shout(call), toggle, attributes)]));
    this.element = h("span", {}, [...this.#buttons.values()]);
  }

  /** The calls that will go with the next play. */
  get said() {
    return [...this.#buttons.keys()].filter((call) => isPressed(this.#buttons.get(call)));
  }

  clear() {
    for (const each of this.#buttons.values()) each.setAttribute("aria-pressed", false);
  }
}

/** Tags for the calls that a seat has made, and that still stand. */
export function standingCalls(view, seat) {
  return (view.details.calls?.[seat] ?? []).map((call) => h("span", { class: "tag" }, shout(call)));
}

export function shout(call) {
  return `${call[0].toUpperCase()}${call.slice(1)}!`;
}

function isPressed(each) {
  return each.getAttribute("aria-pressed") === "true";
}
