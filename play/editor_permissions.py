"""The Editors group, which curates boards and cannot see accounts."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection

from accounts.models import EDITORS

_RIGHTS = {
    "puzzles": [
        f"{verb}_{model}" for verb in ("view", "add", "change") for model in ("board", "catalogentry", "daily", "order")
    ],
    "play": [
        f"{verb}_{model}"
        for verb in ("view", "change")
        for model in ("boardplay", "boardtoreview", "report", "mislabelledboard")
    ],
    "admin": ["view_logentry"],
}


def ensure_group(**kwargs: Any) -> None:
    """Run after each migration, since Django makes permissions only then."""
    if Permission._meta.db_table in connection.introspection.table_names():
        for label in _RIGHTS:
            create_permissions(apps.get_app_config(label), verbosity=0)
        editors_group()


def editors_group() -> Group:
    """An administrator may have renamed or deleted it, and it is then made again."""
    group, _ = Group.objects.get_or_create(name=EDITORS)
    for label, names in _RIGHTS.items():
        group.permissions.add(*Permission.objects.filter(content_type__app_label=label, codename__in=names))
    return group
