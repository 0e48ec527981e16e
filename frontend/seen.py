"""What an admin page showed of each row. Its forms send that back, and config/admin_site.py compares it."""

from django.contrib import admin
from django.db.models import Model
from django.forms import model_to_dict
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.utils.safestring import SafeString

FIELD = "seen"


def stamp_of(row: Model) -> str:
    """A row's admin may have `state_of`, for just what an editor's decision rests on."""
    state = getattr(admin.site.get_model_admin(type(row)), "state_of", model_to_dict)(row)
    return f"{row._meta.label_lower} {row.pk} {salted_hmac('seen', repr(state)).hexdigest()[:12]}"


def hidden(stamp: str) -> SafeString:
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, stamp)
