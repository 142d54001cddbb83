"""Shows results: in the terminal and in files. It reads records, and nothing else."""
