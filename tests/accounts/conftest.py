import pytest

from config import environment
from tests.mail import MailServer


@pytest.fixture
def use_mail(settings):
    """Set the site up as EMAIL_URL does."""

    def use(url):
        settings.EMAIL_URL = url
        for name, value in environment.mail_server(url).items():
            setattr(settings, name, value)

    return use


@pytest.fixture
def mail(db, use_mail):
    with MailServer() as server:
        use_mail(f"smtp://127.0.0.1:{server.port}")
        yield server
