"""The table that keeps playing time gets a plain name."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.rename_table("pulse", "heartbeat")
