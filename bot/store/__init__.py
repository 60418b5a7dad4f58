"""Everything that is kept: the chip ledger, tables and hands. All SQL is here."""
