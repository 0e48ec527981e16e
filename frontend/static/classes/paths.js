// A class's pages. They lie under the list of classes, which spares every other page their patterns.

import { route } from "../routes.js";

/** @param {string} id */
export function classPath(id) {
  return `${route("classes")}${id}/`;
}

/** @param {string} classId @param {string} id */
export function assignmentPath(classId, id) {
  return `${classPath(classId)}assignments/${id}/`;
}

/** @param {string} classId @param {{id: string}[]} pupils None for the whole class. */
export function cardsPath(classId, pupils = []) {
  const query = new URLSearchParams(pupils.map(({ id }) => ["pupil", id]));
  return `${classPath(classId)}cards/${pupils.length ? `?${query}` : ""}`;
}
