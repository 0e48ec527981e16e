from django import template
from django.conf import settings

from accounts import mail

register = template.Library()


@register.simple_tag
def mail_goes() -> str:
    """Where: "out", "to the console", or nowhere at all."""
    return "out" if settings.EMAIL_URL else "to the console" if mail.can_send() else ""
