from typing import Any

from django import template

from .pages import techniques_on_offer

register = template.Library()


@register.inclusion_tag("practice/techniques.html")
def technique_list() -> dict[str, Any]:
    return {"techniques": techniques_on_offer()}
