from play.play_totals import PlayTotals


class EmbeddedDay(PlayTotals):
    """Plays in other sites' pages."""
