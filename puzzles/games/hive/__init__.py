"""Letter Hive: seven letters, reused freely."""
