from django.db import models
from django.db.models.deletion import get_candidate_relations_to_delete

from accounts.models import User
from play.personal_data import contents


def relations_under(model):
    """Yield each key that points at a model, and those that point at the rows which go with it."""
    for relation in get_candidate_relations_to_delete(model._meta):
        yield relation
        if relation.on_delete is models.CASCADE and relation.related_model is not model:
            yield from relations_under(relation.related_model)


def test_every_table_that_leads_to_a_player_is_in_the_download_or_left_out_with_a_reason():
    downloaded = {table for section in contents.SECTIONS.values() for table in section.tables}
    assert {relation.related_model for relation in relations_under(User)} == downloaded | contents.LEFT_OUT.keys()


def test_every_row_that_leads_to_a_player_goes_with_the_account():
    assert [str(relation.field) for relation in relations_under(User) if relation.on_delete is not models.CASCADE] == []
