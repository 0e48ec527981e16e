// What must run before the first paint, and when modules cannot.

import "./errors.js";
import "./theme.js";
