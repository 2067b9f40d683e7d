"""The directories that the engine reads."""

from pathlib import Path

from cccl_conform.locations import SUITE_ROOT

PACKAGE = Path(__file__).resolve().parent.parent
SUPPORT = SUITE_ROOT / "support"
REFERENCE = SUPPORT / "reference"
RUNNER_SOURCES = SUITE_ROOT / "utils" / "runner"

# The directories that make up CCCL in an include directory, each with a file that tells it from a namesake.
CCCL_COMPONENTS = {"cuda": "std", "nv": "target", "thrust": "version.h", "cub": "version.cuh"}
