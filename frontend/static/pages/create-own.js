// What the Create page has for players, and the admin's editor has not. It runs after create.js.

import { route } from "../routes.js";
import { offerKeepButton } from "./own-boards/keeping.js";
import { offerOffering } from "./own-boards/offering.js";
import { keepOffline } from "./shell/install.js";

offerKeepButton();
offerOffering();
keepOffline(route("my_boards"));
