// A club's members, its invitation link and its settings.

import { ask } from "../../kit/dialogs.js";
import { html } from "../../kit/dom.js";
import { joined, tr } from "../../kit/words.js";
import { leaveFor, request } from "../api.js";
import { field, meaning } from "../fields.js";
import { button } from "../page.js";
import { pathTo } from "../paths.js";
import { share } from "../sharing.js";
import { tickBox } from "./game-form.js";
import { listRow, memberName, nameInput, openForm, section, written } from "./parts.js";

/** @typedef {import("./parts.js").Shown} Shown */

/** @param {Shown} shown */
export function memberList(shown) {
  const rows = shown.club.members.filter(({ active }) => active).map((member) => memberRow(shown, member));
  const inviter = shown.organiser && button("link", tr("Invite"), () => invite(shown), rows[1] ? "" : "primary");
  return section(tr("Members"), inviter, html("ul", {}, rows));
}

/** @param {Shown} shown */
export function settings({ club, send }) {
  const rename = () => {
    const name = nameInput(tr("The club's name"), club.name);
    openForm(tr("Rename the club"), [name.field], tr("Save"), () => send("PATCH", "", { name: name.input.value }));
  };
  const chat = () => {
    const input = html("input", { type: "text", value: club.chat ?? "", maxlength: 100, autocapitalize: "none" });
    const about = tr(
      "The club's turn notices go there. Ask this server's host for the name, or leave it empty for none.",
    );
    const save = () => send("PUT", "/chat", { chat: input.value.trim() || null });
    openForm(tr("Chat channel"), [field(tr("The channel's name"), input, about)], tr("Save"), save);
  };
  const bots = () => {
    const rated = tickBox(tr("Bots may play rated games and leagues"), club.rated_bots);
    const about = tr("A bot joins by the club's link, with the command “mythtable join”, and has ratings of its own.");
    openForm(tr("Bots"), [meaning(about), rated.field], tr("Save"), () =>
      send("PUT", "/bots", { rated: rated.input.checked }),
    );
  };
  const buttons = [
    button("quill", tr("Rename the club"), rename),
    button("chat", tr("Chat channel"), chat),
    button("bot", tr("Bots"), bots),
    club.has_invitation && button("close", tr("Withdraw the link"), () => send("DELETE", "/invitation")),
  ];
  return section(tr("Settings"), null, html("div", { class: "club-settings wrap" }, buttons));
}

/** @param {Shown} shown */
async function invite({ club, send }) {
  const voids = tr("The club's present link will stop working. Those who have joined stay members.");
  if (club.has_invitation && !(await ask(voids, tr("Make a new link")))) return;
  const { secret } = await send("POST", "/invitation");
  const about = tr("Anybody with this link can join, until you withdraw or replace it. It is shown only now.");
  await share(tr("Invite to the club"), about, `${pathTo("clubs")}#join=${secret}`);
}

/**
 * @param {Shown} shown
 * @param {Api.ClubMember} member
 */
function memberRow({ club, organiser, send }, member) {
  const [path, name, own] = [`/members/${member.id}`, memberName(club, member.id), member.id === club.you];
  const others = club.members.filter(({ id, active, bot_games }) => active && !bot_games && id !== member.id);
  const needed = member.organiser && !others.some((other) => other.organiser);
  const appoint = () => send("PATCH", path, { organiser: !member.organiser });
  const remove = async () => {
    const question = tr("Remove {name}? Their results stay, and the club's link stops working.", { name });
    if (await ask(question, tr("Remove"))) await send("DELETE", path);
  };
  const leave = async () => {
    const question = others.length
      ? joined(
          tr("You will need an invitation to come back. Your results stay, and your games go on."),
          needed ? tr("The member who has been here longest becomes the organiser.") : null,
        )
      : tr("You are the last member, so the club and its results will be deleted.");
    if (!(await ask(question, tr("Leave the club")))) return;
    await request("DELETE", `clubs/${club.id}${path}`);
    await leaveFor(pathTo("clubs"));
  };
  const role = member.organiser ? tr("Make a member") : tr("Make an organiser");
  return listRow(
    [html("strong", {}, written(name)), member.organiser && meaning(tr("Organiser"))],
    organiser && !needed && !member.bot_games && button("", role, appoint, "quiet"),
    own ? button("", tr("Leave the club"), leave, "quiet") : organiser && button("", tr("Remove"), remove, "quiet"),
  );
}
