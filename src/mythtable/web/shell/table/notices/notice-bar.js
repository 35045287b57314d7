// A bar above the board, for something that waits on the people at the table.

import { notify } from "../../../kit/dialogs.js";
import { html } from "../../../kit/dom.js";
import { patch } from "../../../kit/reconcile.js";
import { focusPrompt } from "../../page.js";

/** @typedef {{words: string, controls: Kit.Child[]}} Notice */

/**
 * @param {(table: Api.Table) => Notice | undefined} noticeOf nothing while there is nothing to say
 * @param {boolean} urgent whether it is announced when it comes
 */
export function noticeBar(noticeOf, urgent = false) {
  const element = html("p", { class: "stand-in row wrap", role: urgent && "status", hidden: true });

  /** @param {Api.Table} table */
  function update(table) {
    const notice = noticeOf(table);
    if (!notice && element.contains(document.activeElement)) focusPrompt();
    if (notice && urgent && element.hidden && scrollY > 0) notify(notice.words); // a phone has scrolled past it
    element.hidden = !notice;
    if (notice) patch(element, notice.words, notice.controls);
  }

  return { element, update };
}
