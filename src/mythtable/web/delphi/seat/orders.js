// The standing order for free god steps on rivals' rolls.

import { openDialog } from "../../kit/dialogs.js";
import { html, icon } from "../../kit/dom.js";
import { tr } from "../../kit/words.js";

const WHY = tr("When a rival rolls, you may advance one god of a rolled colour for free. An order does it for you.");
/** @type {Record<string, string>} */
const TITLES = {
  highest: tr("Free steps: highest god"),
  lowest: tr("Free steps: lowest god"),
  recover: tr("Free steps and recovery"),
};

/** Only a table does. @param {Delphi.Play} play */
export function takesOrders({ controller }) {
  return Object.keys(controller.orders).length > 0;
}

/**
 * @param {Delphi.Play} play
 * @returns {Delphi.Thing}
 */
export function orderThing(play) {
  const title = TITLES[play.frame.order ?? ""] ?? tr("Free steps: ask me");
  return { key: title, className: "d-order", title, text: WHY, face: () => title, act: () => openOrders(play) };
}

/** @param {Delphi.Play} play */
export function openOrders({ controller, frame }) {
  /** @type {[string | null, string][]} */
  const orders = [[null, tr("Ask me each time")], ...Object.entries(controller.orders)];
  const buttons = orders.map(([order, meaning]) => {
    const current = order === frame.order;
    const onclick = () => {
      dialog.close();
      controller.setOrder(order);
    };
    const attributes = { class: "button", type: "button", "aria-pressed": current, autofocus: current, onclick };
    return html("button", attributes, current && icon("check"), meaning);
  });
  const choices = html("div", {}, buttons);
  const dialog = openDialog(tr("Standing order"), [html("p", {}, WHY), choices], "narrow delphi d-orders");
}
