// On a phone the waiting room's chat is far below the seats.

import { notify } from "../../kit/dialogs.js";
import { tr } from "../../kit/words.js";
import { button } from "../page.js";

/**
 * A button that floats over the page while the newest message has not been in sight, and leads to it.
 * @param {import("../live/chat.js").Chat} chat
 */
export function unreadButton(chat) {
  const element = button("chat", tr("New message"), () => chat.element.scrollIntoView(), "primary unread-chat");
  element.hidden = true;
  let line = "";
  const observer = new IntersectionObserver(
    (entries) => {
      const seen = entries.some((entry) => entry.intersectionRatio >= 0.9);
      if (line && (!seen || document.querySelector("dialog[open]"))) notify(line);
      line = "";
      element.hidden = seen;
      if (seen) observer.disconnect();
    },
    { threshold: 0.9 },
  );
  chat.onNews = (news) => {
    line = news;
    observer.disconnect();
    if (chat.last) observer.observe(chat.last);
  };
  return element;
}
