// Create: the editor, with every board kept in My boards.

import { route } from "../routes.js";
import { startEditor } from "./editor/editor.js";
import { startAutosave, startBoard } from "./own-boards/autosave.js";
import { offerOffering } from "./own-boards/offering.js";
import { keepOffline } from "./shell/install.js";
import { startShell } from "./shell.js";

startShell();
startAutosave();
startEditor(startBoard);
offerOffering();
keepOffline(route("my_boards"));
