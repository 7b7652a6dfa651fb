"""Users' own bots. Each runs in a process of its own, so that its faults harm nothing else."""
