"""The web server. This package is internal: its public face is the HTTP API."""
