import { loadStyles } from "../styles.js";

export function loadChallengeStyles() {
  return loadStyles("challenges/challenge.css");
}
