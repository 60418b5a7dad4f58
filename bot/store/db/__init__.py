"""The database file: its connections, migrations, health and backups."""
