// Your clubs, starting one, and answering an invitation.

import { load } from "../../kit/assets.js";
import { html } from "../../kit/dom.js";
import { tr, trn } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { meaning } from "../fields.js";
import { linkButton, showCard } from "../page.js";
import { pathTo } from "../paths.js";
import { profile } from "../profile/current.js";
import { read } from "../storage.js";
import { form, listRow, nameInput, written } from "./parts.js";

export async function showClubs() {
  addEventListener("hashchange", () => location.reload());
  await load(import.meta.url, "clubs.css");
  const invitation = new URLSearchParams(location.hash.slice(1)).get("join");
  if (invitation) return offerClub(invitation.slice(0, 100));

  /** @type {Api.ListedClub[]} */
  const clubs = await request("GET", "clubs");
  const rows = clubs.map(({ id, name, members }) =>
    listRow([html("a", { href: pathTo("clubs", id) }, written(name)), meaning(memberCount(members))]),
  );
  const [name, yours] = [nameInput(tr("The club's name"), ""), yourName()];
  const found = async () => {
    const { id } = await request("POST", "clubs", { body: { name: name.input.value, your_name: yours.input.value } });
    await leaveFor(pathTo("clubs", id));
  };
  showCard(
    tr("Clubs"),
    html("p", {}, tr("A club is a private group with open tables, ratings and leagues. You join one by its link.")),
    rows.length > 0 && html("ul", { "aria-label": tr("Your clubs") }, rows),
    html("h2", {}, tr("Start a club")),
    form([name.field, yours.field], tr("Start the club"), found),
  );
}

/** @param {string} invitation */
async function offerClub(invitation) {
  /** @type {Api.ClubOffer} */
  const offer = await request("POST", "club-offer", { body: { invitation } });
  if (offer.id) return location.replace(pathTo("clubs", offer.id));
  const yours = yourName();
  const join = async () => {
    const { id } = await request("POST", "club-members", { body: { invitation, your_name: yours.input.value } });
    location.replace(pathTo("clubs", id));
  };
  showCard(
    tr("You are invited to a club"),
    html("div", {}, html("h2", {}, written(offer.name)), meaning(memberCount(offer.members))),
    form([yours.field], tr("Join the club"), join),
    !profile && linkButton("person", tr("Have a profile elsewhere?"), pathTo("profile"), "quiet"),
  );
}

function yourName() {
  return nameInput(tr("Your name"), read("name", "") ?? "", tr("The members see it, with your results."));
}

/** @param {number} count */
function memberCount(count) {
  return trn("{count} member", "{count} members", count);
}
