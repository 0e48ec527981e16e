"""The page that says what the site keeps. It is drawn from what the features declare."""
