"""Making the static site, and putting it in a folder or on AWS. This package is internal; use `banmen publish`."""
