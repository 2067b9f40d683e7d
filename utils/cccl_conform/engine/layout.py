"""Where the suite's own files are: in the checkout, or inside the installed package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
SUITE_ROOT = PACKAGE / "suite" if (PACKAGE / "suite").is_dir() else PACKAGE.parent.parent
SUPPORT = SUITE_ROOT / "support"
REFERENCE = SUPPORT / "reference"
RUNNER_SOURCES = SUITE_ROOT / "utils" / "runner"

# The directories that make up CCCL in an include directory, each with a file that tells it from a namesake.
CCCL_COMPONENTS = {"cuda": "std", "nv": "target", "thrust": "version.h", "cub": "version.cuh"}
