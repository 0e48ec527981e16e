"""The settings of `make dev`, under which an edit to a script, a style or a template shows on reload."""

from .settings import *  # noqa: F403
from .settings import MIDDLEWARE, TEMPLATES

WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = "^$"
WHITENOISE_MAX_AGE = 0
MIDDLEWARE.remove("play.caching.remember_today")
TEMPLATES[0]["APP_DIRS"] = False
TEMPLATES[0]["OPTIONS"]["loaders"] = [f"django.template.loaders.{n}.Loader" for n in ("filesystem", "app_directories")]
KEEPS_OFFLINE = False
