"""Tables, connections and queries: the only place for SQL."""
