// What the Create page has for players, and the admin's editor has not. It runs after create.js.

import { route } from "../routes.js";
import { offerKeeping } from "./own-boards/keeping.js";
import { offerOffering } from "./own-boards/offering.js";
import { keepOffline } from "./shell/install.js";

offerKeeping();
offerOffering();
keepOffline(route("my_boards"));
