"""A player's reports, in the download. They go with the account by themselves."""

from play.personal_data.sections import fields_of

from .models import Report

SECTIONS = {"reports": fields_of(Report, "board__code", "complaint", "note", "created")}
