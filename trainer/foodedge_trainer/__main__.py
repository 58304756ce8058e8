"""For `torchrun -m foodedge_trainer`."""

import sys

from foodedge_trainer.cli import main

sys.exit(main())
