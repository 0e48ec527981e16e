"""A board in another site's page. It sets no cookie, and knows no player."""
