"""A daily reminder, by Web Push or as a calendar event."""
