"""The pages that lead to everything else."""
