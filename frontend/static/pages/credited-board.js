// Only the page of a published board that names its setter loads this, beside play.js.

import { byId } from "../dom.js";
import { makeRoomForCredit } from "./solving/credited.js";

makeRoomForCredit(byId("table"));
