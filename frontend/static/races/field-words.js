// What is said of a race from outside it.

/** @import {Schemas} from "../api.js" */
import { ApiError, asApiError } from "../api.js";
import { t, tn } from "../words.js";

/** @param {Schemas["Race"]["state"]} state @param {number} players */
export function describeField(state, players) {
  const count = tn("{count} player", "{count} players", players);
  return [state === "waiting" ? t("Waiting to start") : t("Under way"), count].join(" · ");
}

/** A call whose failure to get through also says why that matters. @template T @param {Promise<T>} reply */
export function needingConnection(reply) {
  return reply.catch((failure) => {
    const { status, code, message } = asApiError(failure);
    throw code === "offline" ? new ApiError(status, code, [message, t("Races need a connection.")].join(" ")) : failure;
  });
}
