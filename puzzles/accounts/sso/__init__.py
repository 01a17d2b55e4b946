"""Single sign-on. Only `views` and `urls` need the `sso` extra."""
