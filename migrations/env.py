"""Runs on the connection that app.store.migrate has opened, locked and begun."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
