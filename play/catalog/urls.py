from django.urls import path

from frontend.limits import limited
from frontend.rates import UNCOUNTED
from puzzles.collections import COLLECTIONS

from . import api, pages

PAGES, API = [], []
for name, traits in COLLECTIONS.items():
    listing, numbered = f"{traits.section}/", f"{traits.section}/<int:number>/"
    chosen = {"collection": name}
    PAGES += limited(
        path(listing, pages.collection, chosen, name=name),
        path(numbered, pages.numbered, chosen, name=f"{name}_board"),
        lane="usual",
        rate="pages",
    )
    PAGES += limited(path(f"offline/{listing}", pages.blank, chosen, name=f"{name}_blank"), lane="lists", rate="lists")
    API += limited(path(numbered, api.EntryView.as_view(**chosen), name=f"{name}_board"), lane="usual", rate=UNCOUNTED)
    API += limited(path(listing, api.ListingView.as_view(**chosen), name=name), lane="lists", rate="lists")
