"""A class takes its pupils with it, however it is deleted."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts import deletion
from accounts.models import Kind, Player
from play.groups.models import Group


@receiver(pre_delete, sender=Group)
def close_pupils(instance: Group, **_signal: Any) -> None:
    for pupil in Player.objects.filter(member__group=instance, kind=Kind.PUPIL, deleted=None):
        deletion.close(pupil)
