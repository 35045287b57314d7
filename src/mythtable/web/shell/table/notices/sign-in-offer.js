// A notice's link may open in a browser that has no profile, such as a mail app's own or a new phone's.

import { tr } from "../../../kit/words.js";
import { hasSlowClock } from "../../notices/offer.js";
import { linkButton } from "../../page.js";
import { pathTo } from "../../paths.js";
import { profile } from "../../profile/current.js";
import { noticeBar } from "./notice-bar.js";

/** @param {Live.Visit} visit */
export function signInOffer({ keys }) {
  return noticeBar((table) => {
    const mayBeSlow = table.clock ? hasSlowClock(table) : table.seats.some(({ player }) => player === "friend");
    if (profile || keys.any || table.over || !mayBeSlow) return;
    const controls = [linkButton("person", tr("Sign in"), pathTo("profile"))];
    return { words: tr("Is one of these seats yours?"), controls };
  });
}
