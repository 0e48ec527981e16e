"""A player's reports, in the download. Only an account has any, and they go with it by themselves."""

from django.utils.translation import gettext_lazy as _

from play.personal_data.sections import About, fields_of

from .models import Report

_ABOUT = About(_("What you report about a board. Editors read it."))
SECTIONS = {"reports": fields_of(Report, "board__code", "complaint", "note", "created", about=_ABOUT)}
