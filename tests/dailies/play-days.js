// Reads lists of visits, each [time, minutes behind UTC], and plays what Today offers at each, by the browser's rules.

import { readFileSync } from "node:fs";
import { closeOf, countStreak, dayOf, dayToSave, ownDay } from "../../frontend/static/game/streaks.js";

function play({ visits, playsBoth }) {
  const solved = [];
  return visits.map(([time, behind]) => {
    const [newest, own] = [dayOf(time), ownDay(time, behind)];
    const first = dayToSave(solved, [], [], newest) ?? own;
    const played = [...new Set(playsBoth ? [first, own] : [first])].filter((day) => !solved.includes(day));
    solved.push(...played.filter((day) => time < closeOf(day)));
    return { own, played, streak: countStreak(solved, [], [], newest).current };
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(play)));
