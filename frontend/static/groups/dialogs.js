// What a member or the owner can change. Each is asked about first, and said to be done only once the server has.

/** @import {Schemas} from "../api.js" */
import { post } from "../api.js";
import { byId, partsOf } from "../dom.js";
import { ask } from "../pages/parts/asking.js";
import { openInvite } from "../pages/parts/invite.js";
import { named, withNames } from "../pages/parts/people.js";
import { showBriefNotice } from "../pages/shell/notices.js";
import { route } from "../routes.js";
import { t } from "../words.js";
import { rememberNickname } from "./memory.js";

/** @typedef {Schemas["GroupTables"]} Tables */

/** @param {{name: string, invite: string}} group */
export function inviteTo({ name, invite }) {
  const words = t("Join {group} on {site}, and compare our times on the daily puzzle.", {
    group: name,
    site: document.body.dataset.site ?? "",
  });
  openInvite(route("invitation", { invite }), words);
}

/** @param {Tables} tables @param {() => Promise<unknown>} reload */
export function openSettings(tables, reload) {
  const dialog = byId("manage-dialog", HTMLDialogElement);
  const [options, group] = [{ parts: { group_id: tables.id } }, { group: named(tables.name) }];
  const owner = { name: named(tables.owner) };
  const toFriends = () => location.replace(route("friends"));
  const note = tables.is_owner
    ? t("You own this group. To rename or remove a member, or hand it over, choose them in the table.")
    : t("{name} owns this group.", owner);
  byId("owner-note").replaceChildren(withNames(note));
  const buttons = partsOf(dialog);
  for (const name of ["rename", "new-link", "delete"]) buttons[name].hidden = !tables.is_owner;

  buttons.nickname.onclick = () =>
    ask({ title: t("Your nickname"), text: tables.nickname, yes: t("Save") }, reload, async (nickname) => {
      rememberNickname((await post("groups/{group_id}/nickname/", { nickname }, options)).nickname);
    });
  buttons.rename.onclick = () =>
    ask({ title: t("The group’s name"), text: tables.name, yes: t("Save") }, reload, (name) =>
      post("groups/{group_id}/rename/", { name }, options),
    );
  buttons["new-link"].onclick = () => {
    const cost = t("The old link and its QR code will stop working. Everyone who has joined stays.");
    ask({ title: t("Replace the link?"), cost, yes: t("Replace it") }, reload, async () =>
      inviteTo(await post("groups/{group_id}/invite/", { replaces: tables.invite }, options)),
    );
  };
  buttons.leave.onclick = () =>
    ask(
      { title: t("Leave {group}?", group), cost: costOfLeaving(tables), yes: t("Leave"), isGrave: true },
      toFriends,
      () => post("groups/{group_id}/leave/", {}, options),
    );
  buttons.delete.onclick = () => {
    const cost = t("Its tables and past weeks go for everyone, for good. Members keep their own solves and streaks.");
    ask({ title: t("Delete {group}?", group), cost, yes: t("Delete it"), isGrave: true }, toFriends, () =>
      post("groups/{group_id}/delete/", {}, options),
    );
  };
  dialog.showModal();
}

/** The owner's buttons under a member's record. @param {Tables} tables @param {{id: string, nickname: string}} member @param {() => Promise<unknown>} reload */
export function offerMemberActions(tables, member, reload) {
  const [options, name] = [{ parts: { group_id: tables.id, member_id: member.id } }, { name: named(member.nickname) }];
  byId("member-actions").hidden = !tables.is_owner;
  byId("rename-member").onclick = () => askNickname(tables, member, reload);
  byId("remove").onclick = () => {
    const cost = t("They will no longer see the group. Its link is replaced too, so that they cannot come back by it.");
    ask({ title: t("Remove {name}?", name), cost, yes: t("Remove"), isGrave: true }, reload, async () => {
      await post("groups/{group_id}/members/{member_id}/remove/", {}, options);
      showBriefNotice("group", t("They have been removed, and the group has a new link."));
    });
  };
  const rows = tables.day.flatMap(({ id, nickname, is_you }) =>
    id && !is_you && id !== member.id ? [[id, nickname ?? ""]] : [],
  );
  byId("give-back").hidden = !tables.is_owner || !rows.length;
  byId("give-back").onclick = () => {
    const cost = t(
      "For a guest who lost their browser’s data and joined again. They get that row’s nickname and results, and whoever had it leaves the group.",
    );
    ask(
      { title: t("Which row was {name}’s?", name), cost, choices: rows, yes: t("Give it back") },
      reload,
      async (row) => {
        await post("groups/{group_id}/members/{member_id}/give-back/", { row }, options);
        showBriefNotice("group", t("They have their old row back."));
      },
    );
  };
  byId("hand-over").onclick = () => {
    const cost = t("You stay as a member. Only they will be able to rename the group, remove members or delete it.");
    ask({ title: t("Hand the group to {name}?", name), cost, yes: t("Hand it over") }, reload, async () => {
      await post("groups/{group_id}/members/{member_id}/hand-over/", {}, options);
      showBriefNotice("group", t("The group has a new owner."));
    });
  };
}

/** @param {Tables} tables @param {{id: string, nickname: string}} member @param {() => Promise<unknown>} reload */
export function askNickname(tables, { id, nickname }, reload) {
  const cost = t("It changes in past weeks too. To hide it, leave this empty.");
  ask({ title: t("Change a nickname"), cost, text: nickname, yes: t("Save") }, reload, (typed) => {
    const parts = { group_id: tables.id, member_id: id };
    return post("groups/{group_id}/members/{member_id}/nickname/", { nickname: typed.trim() || null }, { parts });
  });
  byId("ask-text", HTMLInputElement).required = false;
}

/** @param {Tables} tables */
function costOfLeaving({ members, is_owner }) {
  if (members === 1) return t("You are its only member, so the group will be deleted. You keep your solves.");
  return is_owner
    ? t("The group passes to whoever has been in it longest. You keep your solves, and need a link to come back.")
    : t("You keep your solves, and need a link to come back.");
}
