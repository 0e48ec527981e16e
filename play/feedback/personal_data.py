"""A player's reports, in the download. Only an account has any, and they go with it by themselves."""

from play.personal_data.sections import fields_of

from .models import Report

SECTIONS = {"reports": fields_of(Report, "board__code", "complaint", "note", "created")}
