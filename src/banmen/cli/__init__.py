"""The `banmen` command. This package is internal: its public face is the command line."""
