import sys
from pathlib import Path

root = Path(__file__).resolve().parent
sys.path.insert(0, str(root / "utils"))

from cccl_conform.lit_format import configure

configure(config, lit_config, root)
