import { loadStyles } from "../../styles.js";

export function loadChallengeStyles() {
  return loadStyles(new URL("../../css/challenge.css", import.meta.url));
}
