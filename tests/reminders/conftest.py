import re

import pytest

from tests.reminders.service import PushService


@pytest.fixture
def services(settings):
    """Two on loopback take the real ones' places."""
    with PushService() as first, PushService() as second:
        settings.PUSH_SERVICES = {"first": re.escape(first.origin), "second": re.escape(second.origin)}
        yield first, second


@pytest.fixture
def service(services):
    return services[0]
