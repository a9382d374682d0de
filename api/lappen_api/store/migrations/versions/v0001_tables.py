"""Tables, their moves and their notices."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("charter", sa.JSON, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("deadline", sa.Double),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("next_table", sa.Text),
    )
    _create_log("moves", "version", sa.Column("move", sa.Text, nullable=False))
    _create_log(
        "notices",
        "ordinal",
        sa.Column("follows", sa.Integer, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
    )


def _create_log(name: str, counter: str, *columns: sa.schema.SchemaItem) -> None:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        name,
        sa.Column("table_id", sa.Text, owner, primary_key=True),
        sa.Column(counter, sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        *columns,
        sqlite_with_rowid=False,
    )
