"""What utils/cccl-conform and utils/check need in a checkout. It is not part of the installed package."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036 - this is what an older Python reaches first
    sys.stderr.write("cccl-conform: error: Python 3.10 or later is needed\n")
    sys.exit(2)
