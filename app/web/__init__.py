"""Pages and the JSON API. Both call the same services."""
