import sys

from cccl_conform.cli import main

sys.exit(main())
