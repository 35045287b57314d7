// The switch between languages. A cookie tells the server, and the profile carries the choice to other devices.

import { language, offered, tr } from "../kit/words.js";
import { menu } from "./fields.js";
import { pathTo } from "./paths.js";
import { keepSetting } from "./profile/current.js";
import { read } from "./storage.js";

const inCookie = () => /(?:^| )mythtable-language=([\w-]*)/.exec(document.cookie)?.[1] ?? "";

/** @param {string} tag empty for the browser's own */
function setCookie(tag) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookieStore
  document.cookie = `mythtable-language=${tag};path=${pathTo()};max-age=${tag ? 3e7 : 0};samesite=lax`;
}

/** Whether the page must load again, because another device has chosen a language, or the cookie has run out. */
export function followProfile() {
  const [before, kept] = [inCookie(), read("language", "")];
  setCookie(Object.hasOwn(offered, kept) ? kept : "");
  return inCookie() !== before && inCookie() !== language;
}

export function languageSwitch() {
  const choices = Object.entries(offered).map(([value, label]) => ({ value, label }));
  const choose = async (/** @type {string} */ tag) => {
    setCookie(tag);
    await keepSetting("language", tag);
    location.reload();
  };
  const attributes = { class: "language-switch", "aria-label": tr("Language"), translate: "no" };
  return choices.length > 1 && menu(choices, language, choose, attributes);
}
