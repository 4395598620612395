"""One module a subcommand, each with add_parser. Heavy imports wait until a command runs."""
