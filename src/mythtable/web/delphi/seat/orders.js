// The standing order for free god steps on rivals' rolls.

import { openDialog } from "../../kit/dialogs.js";
import { html, icon } from "../../kit/dom.js";

/** @import { Play } from "../move/play.js" */
/** @import { Thing } from "../buttons.js" */

const WHY = "When a rival rolls, you may advance one god of a rolled colour for free. An order does it for you.";

/**
 * @param {Play} play
 * @returns {Thing}
 */
export function orderThing(play) {
  const title = `Free steps: ${play.frame.order ? `${play.frame.order} god` : "ask me"}`;
  return { key: title, className: "d-order", title, text: WHY, face: () => title, act: () => openOrders(play) };
}

/** @param {Play} play */
export function openOrders({ controller, frame }) {
  /** @type {[string | null, string][]} */
  const orders = [[null, "Ask me each time"], ...Object.entries(controller.orders)];
  const buttons = orders.map(([order, meaning]) => {
    const current = order === frame.order;
    const onclick = () => {
      dialog.close();
      controller.setOrder(order);
    };
    const attributes = { class: "button", type: "button", "aria-pressed": current, autofocus: current, onclick };
    return html("button", attributes, current && icon("check"), meaning);
  });
  const dialog = openDialog("Standing order", [html("p", {}, WHY), html("div", {}, buttons)], "narrow delphi d-orders");
}
