//! The database: all of the SQL, written once for SQLite and PostgreSQL.
