"""`python -m banmen.server.openapi` prints the OpenAPI document, from which the page's types are generated."""

import json

from banmen.server.app import api

if __name__ == "__main__":
    print(json.dumps(api().openapi(), indent=1))
