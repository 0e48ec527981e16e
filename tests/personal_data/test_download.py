import json

from django.db import connection, models
from django.db.models.deletion import get_candidate_relations_to_delete
from django.test.utils import CaptureQueriesContext

from accounts.models import Player, User
from play.personal_data import contents
from tests.making import many_solved_saves


def relations_under(model):
    """Yield each key that points at a model, and those that point at the rows which go with it."""
    for relation in get_candidate_relations_to_delete(model._meta):
        yield relation
        if relation.on_delete is models.CASCADE and relation.related_model is not model:
            yield from relations_under(relation.related_model)


def test_every_table_that_leads_to_a_player_is_in_the_download_or_left_out_with_a_reason():
    downloaded = {table for section in contents.SECTIONS.values() for table in section.tables}
    assert {relation.related_model for relation in relations_under(User)} == downloaded | contents.LEFT_OUT.keys() | {
        Player
    }


def test_every_row_that_leads_to_a_player_goes_with_the_account():
    kept = {str(relation.field) for relation in relations_under(User) if relation.on_delete is not models.CASCADE}
    assert kept == {"play.Member.player", "accounts.Player.merged_into"}, "A place in an ended week stays, nameless."


def test_a_big_download_is_read_as_it_is_sent_and_holds_everything(api, user):
    saves = many_solved_saves(1600)
    for start in range(0, len(saves), 200):
        api.sync(*saves[start : start + 200], brief=True)
    response = api.client.get("/accounts/data/")
    with CaptureQueriesContext(connection) as queries:
        pieces = list(response.streaming_content)
    assert any("play_save" in query["sql"] for query in queries)
    assert max(map(len, pieces)) < sum(map(len, pieces)) / 2
    data = json.loads(b"".join(pieces))
    assert data["saves"] == saves
    assert len(data["solves"]) == len(saves)
    assert list(data) == ["format", "player", "account", *contents.SECTIONS]
