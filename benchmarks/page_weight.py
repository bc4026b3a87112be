"""The gzipped size of the built page: `python benchmarks/page_weight.py [FOLDER]`.

Every script in the build counts, so the figure is an upper bound on what the first page needs.
"""

import argparse
import gzip
import sys
from pathlib import Path

SCRIPT_LIMIT_BYTES = 150_000
BUILT_CLIENT = Path(__file__).parents[1] / "src" / "banmen" / "_client"
# What servers and proxies compress with unless told otherwise.
GZIP_LEVEL = 6


def gzipped_bytes(folder: Path, pattern: str) -> int:
    return sum(len(gzip.compress(file.read_bytes(), GZIP_LEVEL)) for file in folder.rglob(pattern))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=BUILT_CLIENT)
    folder = parser.parse_args().folder
    script = gzipped_bytes(folder, "*.js")
    if not script:
        sys.exit(f"{folder} holds no built page. Run `npm run build` in web/ first.")
    print(f"script  {script / 1000:6.1f} KB gzipped (limit {SCRIPT_LIMIT_BYTES // 1000} KB)")
    print(f"styles  {gzipped_bytes(folder, '*.css') / 1000:6.1f} KB gzipped")
    print(f"fonts   {gzipped_bytes(folder, '*.woff2') / 1000:6.1f} KB")
    if script > SCRIPT_LIMIT_BYTES:
        sys.exit("The page needs more script than the limit allows.")


if __name__ == "__main__":
    main()
