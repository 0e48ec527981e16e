// Create: the editor, with every board kept in My boards.

import { keepOffline } from "../pages/shell/install.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { startAutosave, startBoard } from "./autosave.js";
import { startEditor } from "./editor.js";
import { offerOffering } from "./offer-dialog.js";

startShell();
startAutosave();
startEditor(startBoard);
offerOffering();
keepOffline(route("my_boards"));
