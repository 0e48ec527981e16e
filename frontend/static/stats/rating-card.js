// The rating and its curve.

/** @import {Rating} from "./rating.js" */
import { byId, makeSvg } from "../dom.js";
import { today } from "../store/account.js";
import { formatDay, formatNumber, t } from "../words.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 72, 5];
const MOST_DAYS = 90;
/** A change of a few points should not fill the card. */
const LEAST_SPAN = 100;

/** @param {Partial<Rating>} known @param {boolean} hasFailed */
export function drawRating({ rating, provisional, history = [] }, hasFailed) {
  byId("rating-now").textContent = rating ? formatNumber(rating) : "–";
  const before = history.findLast(({ date }) => date < `${today().slice(0, 7)}-01`) ?? history[0];
  const change = rating && before ? rating - before.rating : 0;
  const signed = change.toLocaleString(document.documentElement.lang, { signDisplay: "always" });
  byId("rating-change").textContent = change ? t("{change} this month", { change: signed }) : "";
  byId("rating-change").classList.toggle("up", change > 0);
  const about = provisional ? t("Provisional until ten solves. Only you see it.") : t("Your rating. Only you see it.");
  const none = hasFailed
    ? t("Your rating needs a connection.")
    : t("Solve a board to get a rating. Only you will see it.");
  byId("rating-note").textContent = rating ? about : none;
  byId("curve").replaceChildren(...(history.length > 1 ? [curve(history.slice(-MOST_DAYS))] : []));
}

/** @param {Rating["history"]} days */
function curve(days) {
  const ratings = days.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, n) => [
    MARGIN + (n / (days.length - 1)) * (WIDTH - 2 * MARGIN),
    HEIGHT / 2 - ((rating - (low + high) / 2) / Math.max(LEAST_SPAN, high - low)) * (HEIGHT - 2 * MARGIN),
  ]);
  const day = formatDay(days[0].date, { day: "numeric", month: "long" });
  const label = t("Your rating since {day}, when it was {rating}", { day, rating: formatNumber(ratings[0]) });
  const attributes = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  };
  return makeSvg("svg", attributes, makeSvg("polyline", { points: points.join(" ") }));
}
