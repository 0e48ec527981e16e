"""An account's language, which its devices and its emails follow."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.utils.translation import get_language

from frontend import prefixes

from .models import User


def of_mail(email: str, user: User | None) -> str:
    """Anyone may ask for a mail to an account, in any language, so its own comes before the page's."""
    user = user or User.objects.filter(email=email.lower()).first()
    return user.language if user and user.language in prefixes.codes() else get_language()


def with_links_in(language: str, context: dict[str, Any]) -> dict[str, Any]:
    """allauth makes a mail's links before it says whom the mail is for."""
    links = {name: urlsplit(link) for name, link in context.items() if name.endswith("_url") and link}
    return context | {
        name: link._replace(path=prefixes.twin(link.path, language)).geturl() for name, link in links.items()
    }


@receiver(user_logged_in)
def _take_the_pages(user: User, **signal: Any) -> None:
    """An account with none takes the one that it signs in with. English is what anyone gets, so it is no choice."""
    language = get_language()
    if not user.language and prefixes.prefix_of(language):
        User.objects.filter(pk=user.pk, language="").update(language=language)
        user.language = language
