"""A live room for one class, which its pupils join under the register's names."""
