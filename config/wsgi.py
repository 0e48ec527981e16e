import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from .addresses import OWN_HOSTS

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *os.environ.get(OWN_HOSTS, "").split()]
application = get_wsgi_application()
