"""Plans units of work, runs them on an executor, shrinks what fails, and emits records."""
