from django import template
from django.db.models import Model
from django.utils.safestring import SafeString

from frontend import seen

register = template.Library()


@register.filter
def as_seen(row: Model) -> SafeString:
    """For a row that can be ticked outside the admin's own lists."""
    return seen.hidden(seen.stamp_of(row))
