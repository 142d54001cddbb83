"""From options to a job, and from a job to results. Nothing here prints, handles a signal or exits."""
