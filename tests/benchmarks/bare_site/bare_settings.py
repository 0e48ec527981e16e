"""A release's own settings, with the yardstick's route added. The folder goes on the path beside either release."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "bare_urls"
