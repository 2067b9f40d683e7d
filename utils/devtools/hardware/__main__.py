"""Makes the hardware record again, on a machine with an H100 or another GPU of compute capability 9.0."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import check_writable
from devtools.hardware import catalogue, record, recording


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m devtools.hardware", description=__doc__)
    parser.add_argument("--output", type=Path, default=record.PATH, metavar="FILE", help="default: the stored record")
    output = parser.parse_args(words).output
    forms = catalogue.all_forms()
    try:
        check_writable(output)
        with tempfile.TemporaryDirectory() as directory:
            made = recording.record(forms, Path(directory))
        made.write(output)
    except ConformError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(f"{output} has the answers of {made.gpu} to {len(made.answers)} of {len(forms)} forms")
    return int(len(made.answers) != len(forms))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
